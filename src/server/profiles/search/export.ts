import * as z from 'zod';
import type { CheckedRequest } from '../../../contract/platform/endpoint.ts';
import { exportProfiles, startProfileExport } from '../../../contract/profiles/search/list.ts';
import { type FileTask, startTask } from '../../accounts/tasks/index.ts';
import type { Actor, Caller } from '../../platform/context.ts';
import { sealable } from '../../platform/crypto/cipher.ts';
import { handleInSteps, type Route } from '../../platform/http/route.ts';
import { type Limit, spend } from '../../platform/rate-limit.ts';
import { criteriaOf } from './criteria.ts';
import { EXPORT_STEP, type ExportRow, planExport, rowsOf, workbookOf } from './export-sheet.ts';
import { termsOf } from './terms.ts';

const EXPORTS: Limit = { name: 'list exports', max: 60, minutes: 60 };

async function plan(
  caller: Caller<Actor>,
  { query, headers }: CheckedRequest<typeof exportProfiles>,
): ReturnType<typeof planExport> {
  await spend(caller, EXPORTS, String(caller.actor.id));
  const terms = await termsOf(caller, { query, headers });
  return caller.transaction(async (ctx) => planExport(ctx, await criteriaOf(ctx, query, terms)));
}

/** The filters are applied as it starts and never stored, since they can hold an SSN. */
export const profileExportTask: FileTask<{ timeZone: string }> = {
  kind: 'ProfileExport',
  access: exportProfiles.access,
  request: sealable('profile export task', z.object({ timeZone: z.string() })),
  perStep: EXPORT_STEP,

  async makePart(reader, { request, profileIds }) {
    const rows = await reader.transaction((ctx) => rowsOf(ctx, profileIds, request.timeZone));
    const bytes = Buffer.from(JSON.stringify(rows));
    const file = { fileName: 'rows.json', contentType: 'application/json', bytes };
    return { part: { file, profileIds: rows.map(({ id }) => id) } };
  },

  async finish(reader, { parts }) {
    const rows = parts.flatMap(({ bytes }) => JSON.parse(bytes.toString()) as ExportRow[]);
    return { file: await workbookOf(reader, rows), profileIds: [], total: rows.length };
  },
};

export const exportRoutes: Route[] = [
  handleInSteps(exportProfiles, async (caller, asked) => {
    const { profileIds, timeZone } = await plan(caller, asked);
    const rows: ExportRow[] = [];
    for (let start = 0; start < profileIds.length; start += EXPORT_STEP) {
      const step = profileIds.slice(start, start + EXPORT_STEP);
      rows.push(...(await caller.transaction((ctx) => rowsOf(ctx, step, timeZone))));
    }
    return workbookOf(caller, rows);
  }),

  handleInSteps(startProfileExport, async (caller, asked) => {
    const { profileIds, ...request } = await plan(caller, asked);
    return caller.transaction((ctx) => startTask(ctx, profileExportTask, { request, profileIds }));
  }),
];
