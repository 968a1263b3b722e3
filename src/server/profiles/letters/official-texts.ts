import * as z from 'zod';
import { Language } from '../../../contract/compliance/consent/invitations.ts';
import {
  OfficialText,
  type OfficialTextStatus,
} from '../../../contract/profiles/letters/official-texts.ts';
import type { Context } from '../../platform/context.ts';
import type { Db } from '../../platform/db/database.ts';
import { prepare } from '../../platform/db/prepared.ts';
import { share } from '../../platform/db/remembered.ts';
import type { Enclosure } from '../../platform/rendering/document.ts';
import { SHIPPED_TEXTS } from './shipped-texts.ts';

/** One official text as it stood when a letter was filed. Without an upload it is the shipped one. */
export const Edition = z.object({ kind: OfficialText, uploadId: z.int().nullable() });
export type Edition = z.infer<typeof Edition>;

const latestRows = share<[]>()((db) =>
  db
    .selectFrom('officialTexts')
    .distinctOn('kind')
    .select((row) => ['id', 'kind', 'uploadedAt', row('content', 'is not', null).as('isInUse')])
    .orderBy('kind')
    .orderBy('id', 'desc'),
);

export async function officialTextStatuses(db: Db): Promise<(OfficialTextStatus & Edition)[]> {
  const latest = await latestRows(db);
  return OfficialText.options.map((kind) => {
    const upload = latest.find((row) => row.kind === kind && row.isInUse);
    const { id: uploadId = null, uploadedAt = null } = upload ?? {};
    return { kind, isShipped: kind in SHIPPED_TEXTS, uploadId, uploadedAt };
  });
}

/** Leaves out a text that is neither shipped nor uploaded. A reader of Spanish gets both summaries. */
export async function editionsOf(
  db: Db,
  kinds: readonly OfficialText[],
  language: Language = 'en',
): Promise<Edition[]> {
  if (kinds.length === 0) return [];
  const hasSpanish = language === 'es' && kinds.includes('RightsSummary');
  return (await officialTextStatuses(db))
    .filter(({ kind }) => kinds.includes(kind) || (hasSpanish && kind === 'RightsSummarySpanish'))
    .filter(({ isShipped, uploadId }) => isShipped || uploadId !== null)
    .map(({ kind, uploadId }) => ({ kind, uploadId }));
}

const uploadRows = prepare<[id: number]>()((db, id) =>
  db.selectFrom('officialTexts').select('content').where('id', '=', id),
);

export const enclosuresOf = (db: Db, editions: readonly Edition[]): Promise<Enclosure[]> =>
  Promise.all(
    editions.map(async ({ kind, uploadId }) => ({
      enclosure: kind,
      file: (uploadId && (await uploadRows(db, uploadId))[0]?.content) || undefined,
      document: SHIPPED_TEXTS[kind],
    })),
  );

/** Today's official texts, to give to `renderPdf` with the documents that they go with. */
export const officialTexts = async (
  db: Db,
  kinds: readonly OfficialText[],
  language?: Language,
): Promise<Enclosure[]> => enclosuresOf(db, await editionsOf(db, kinds, language));

export async function storeOfficialText(
  ctx: Context,
  kind: OfficialText,
  content: Buffer | null,
): Promise<void> {
  await ctx.db.insertInto('officialTexts').values({ kind, content, uploadedAt: ctx.now }).execute();
  await ctx.audit(content ? 'official-text.uploaded' : 'official-text.removed', {
    audience: 'Firm',
    details: { kind },
  });
}

export const TEXT_NAMES: Record<OfficialText, Record<Language | 'file', string>> = {
  RightsSummary: {
    en: 'A Summary of Your Rights Under the Fair Credit Reporting Act',
    es: 'el resumen de sus derechos según la FCRA (en inglés)',
    file: 'summary-of-rights',
  },
  RightsSummarySpanish: {
    en: 'the Summary of Rights in Spanish',
    es: 'el resumen de sus derechos según la FCRA (en español)',
    file: 'resumen-de-derechos',
  },
  IdentityTheft: {
    en: 'Remedying the Effects of Identity Theft',
    es: 'el resumen de derechos de las víctimas de robo de identidad (en inglés)',
    file: 'identity-theft-rights',
  },
  Article23A: {
    en: 'Article 23-A of the New York Correction Law',
    es: 'el Artículo 23-A de la Ley Correccional de Nueva York (en inglés)',
    file: 'article-23-a',
  },
  NoticeToUsers: {
    en: 'Notice to Users of Consumer Reports',
    es: 'el aviso a los usuarios de informes',
    file: 'notice-to-users',
  },
  NoticeToFurnishers: {
    en: 'Notice to Furnishers of Information',
    es: 'el aviso a los proveedores de información',
    file: 'notice-to-furnishers',
  },
};
