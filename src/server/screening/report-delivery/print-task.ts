import * as z from 'zod';
import { BULK_LIMITS } from '../../../contract/profiles/profiles/bulk.ts';
import {
  BatchOptions,
  startBatchPrint,
} from '../../../contract/screening/report-delivery/sharing.ts';
import { fileIsGone, type FileTask, type Outcome, startTask } from '../../accounts/tasks/index.ts';
import { sealable } from '../../platform/crypto/cipher.ts';
import { handleInSteps, type Route } from '../../platform/http/route.ts';
import { reasonsOf, Refusal } from '../../platform/problems.ts';
import { spend } from '../../platform/rate-limit.ts';
import { editionOf, isSuperseded } from '../report/index.ts';
import { BATCH_PRINTS, nameOfBatch, requireBatchProfileIds } from './batches.ts';
import {
  composeOne,
  inOneFile,
  isFull,
  nameOfTen,
  type Printed,
  requireMayPrint,
} from './print.ts';

const Request = BatchOptions.extend({ name: z.string() });

const Editions = z.array(
  z.object({ profileId: z.int(), reportVersion: z.int().nullable(), revision: z.int() }),
);

export const printTask: FileTask<z.infer<typeof Request>> = {
  kind: 'PrintBatch',
  access: startBatchPrint.access,
  request: sealable('print task', Request),
  perStep: BULK_LIMITS.sharing,

  async makePart(reader, { request, profileIds, place }) {
    requireMayPrint(reader.actor, request);
    const all: Printed[] = [];
    const outcomes: Outcome[] = [];
    const stamp: z.infer<typeof Editions> = [];
    for (const profileId of profileIds) {
      if (isFull(all)) break;
      try {
        const one = await reader.transaction((ctx) => composeOne(ctx, profileId, request));
        all.push(...one.printed);
        stamp.push({ profileId, ...one.edition });
        outcomes.push({ profileId, isRefused: false, notes: [] });
      } catch (error) {
        if (!(error instanceof Refusal)) throw error;
        outcomes.push({ profileId, isRefused: true, notes: reasonsOf(error) });
      }
    }
    if (all.length === 0) return { outcomes };
    const file = await inOneFile(all, nameOfTen(place));
    return { outcomes, part: { file, stamp, profileIds: stamp.map((one) => one.profileId) } };
  },

  zipName: ({ name }) => name,

  async requireCurrent({ db }, { stamps }) {
    const copies = stamps.flatMap((stamp) => Editions.parse(stamp));
    const changed = await Promise.all(
      copies.map(async (copy) => isSuperseded(copy, await editionOf(db, copy.profileId))),
    );
    if (changed.includes(true))
      throw fileIsGone('A report in this file has changed since it was printed. Print it again');
  },
};

export const printTaskRoute: Route = handleInSteps(startBatchPrint, async (caller, { body }) => {
  const { batchId: id, outsideReference = '', ...options } = body;
  requireMayPrint(caller.actor, options);
  const profileIds = await caller.transaction(({ db }) =>
    requireBatchProfileIds(db, id ? { id } : { outsideReference }),
  );
  await spend(caller, BATCH_PRINTS, String(caller.actor.id));
  const request = { ...options, name: `batch-${id ?? outsideReference}` };
  return caller.transaction(async (ctx) => {
    const label = id ? await nameOfBatch(ctx.db, id) : outsideReference;
    return startTask(ctx, printTask, { request, profileIds, label });
  });
});
