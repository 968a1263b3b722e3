import { isPermitted } from '../../../contract/platform/endpoint.ts';
import { WHOLE_REPORT } from '../../../contract/platform/permissions.ts';
import { BULK_LIMITS } from '../../../contract/profiles/profiles/bulk.ts';
import { readOrdersAhead } from '../../orders/orders/index.ts';
import { type Actor, type Caller, type UserContext } from '../../platform/context.ts';
import type { Db } from '../../platform/db/database.ts';
import type { Download } from '../../platform/http/route.ts';
import { forbidden, Refusal } from '../../platform/problems.ts';
import type { PdfPart } from '../../platform/rendering/document.ts';
import { fillsAFile, renderPdf } from '../../platform/rendering/render.ts';
import { zipOf } from '../../platform/rendering/zip.ts';
import { requireAction, requireProfile } from '../../profiles/profiles/index.ts';
import { composeReport, type Edition, editionOf } from '../report/index.ts';
import { noticeDocuments } from './letter-documents.ts';
import { reportEnclosures } from './report-enclosures.ts';

interface Options {
  readonly includeComments: boolean;
  readonly includeIdentifiers: boolean;
  readonly lettersIncluded?: boolean;
}

export interface Printed {
  readonly name: string;
  readonly parts: readonly PdfPart[];
}

export function requireMayPrint(actor: Actor, { lettersIncluded }: Options): void {
  if (lettersIncluded && !isPermitted(WHOLE_REPORT, actor)) throw forbidden();
}

/** One profile's report, with its notices if they are wanted. The audit row's actor is the recipient. */
export async function composeOne(
  ctx: UserContext,
  id: number,
  { includeComments, includeIdentifiers, lettersIncluded }: Options,
): Promise<{ printed: Printed[]; edition: Edition }> {
  const [profile, edition] = await Promise.all([
    requireProfile(ctx.db, id),
    editionOf(ctx.db, id),
    readOrdersAhead(ctx.db, id),
  ]);
  requireAction('Print', profile, ctx);
  const { reportVersion } = edition;
  await ctx.audit('profile.printed', { profile, details: { includeComments, reportVersion } });
  const document = await composeReport(ctx, profile, { includeComments, includeIdentifiers });
  const parts = [document, ...(await reportEnclosures(ctx, profile))];
  const printed = [{ name: `report-${profile.profileNumber}`, parts }];
  for (const notice of lettersIncluded ? await noticeDocuments(ctx, profile) : [])
    printed.push({ name: `notice-${profile.profileNumber}`, parts: [notice] });
  return { printed, edition };
}

/** All of the reports or none. */
function compose(
  caller: Caller<Actor>,
  ids: readonly number[],
  options: Options,
): Promise<Printed[]> {
  return caller.transaction(async (ctx) => {
    requireMayPrint(ctx.actor, options);
    const printed: Printed[] = [];
    for (const id of new Set(ids)) printed.push(...(await composeOne(ctx, id, options)).printed);
    return printed;
  });
}

/** A batch's file takes ten reports, or fewer if they are very long. */
export const isFull = (printed: readonly Printed[]): boolean =>
  fillsAFile(printed.flatMap(({ parts }) => parts));

export const nameOfTen = (place: number): string => `reports-${String(place).padStart(2, '0')}`;

export const inOneFile = (printed: readonly Printed[], name: string): Promise<Download> =>
  renderPdf(
    printed.flatMap(({ parts }) => parts),
    name,
  );

export async function printReports(
  caller: Caller<Actor>,
  ids: readonly number[],
  options: Options & { allInOneFile: boolean },
): Promise<Download> {
  const printed = await compose(caller, ids, options);
  const [first, second] = printed;
  if (options.allInOneFile) return inOneFile(printed, first && !second ? first.name : 'reports');
  const files: Download[] = [];
  for (const { parts, name } of printed) files.push(await renderPdf(parts, name));
  return zipOf(files, 'reports');
}

export async function printInTens(
  caller: Caller<Actor>,
  ids: readonly number[],
  options: Options,
  name: string,
): Promise<Download> {
  const files: Download[] = [];
  const left = [...ids];
  while (left.length > 0) {
    const printed = await caller.transaction(async (ctx) => {
      requireMayPrint(ctx.actor, options);
      const taken: Printed[] = [];
      for (const id of left.slice(0, BULK_LIMITS.sharing)) {
        taken.push(...(await composeOne(ctx, id, options)).printed);
        left.shift();
        if (isFull(taken)) break;
      }
      return taken;
    });
    files.push(await inOneFile(printed, nameOfTen(files.length + 1)));
  }
  return zipOf(files, name);
}

/** The ids come in the order given. The refusal names each number that the caller has no profile for. */
export async function requireIdsByNumber(db: Db, numbers: readonly string[]): Promise<number[]> {
  const rows = await db
    .selectFrom('profiles')
    .select(['id', 'profileNumber'])
    .where('profileNumber', 'in', numbers)
    .execute();
  const ids = new Map(rows.map(({ id, profileNumber }) => [profileNumber, id]));
  const missing = numbers.filter((number) => !ids.has(number));
  if (missing.length > 0)
    throw new Refusal(404, 'NotFound', `No profile has the number ${missing.join(' or ')}`);
  return numbers.flatMap((number) => ids.get(number) ?? []);
}
