import { sql } from 'kysely';
import type { DisputeFile } from '../../../contract/compliance/disputes/disputes.ts';
import { formatDateTime } from '../../../contract/platform/dates.ts';
import { describeItem } from '../../../contract/screening/report/report-items.ts';
import { nameOfUser } from '../../accounts/user-directory/index.ts';
import { SealedLabel } from '../../orders/documents/index.ts';
import { SealedReason } from '../../orders/orders/index.ts';
import type { UserContext } from '../../platform/context.ts';
import type { Cipher } from '../../platform/crypto/cipher.ts';
import { profileCipher } from '../../platform/crypto/profile-keys.ts';
import { safeFileName } from '../../platform/http/download.ts';
import type { Block, Document, PdfPart } from '../../platform/rendering/document.ts';
import { lettersOf, partiesOf } from '../../profiles/letters/index.ts';
import type { ProfileRow } from '../../profiles/profiles/index.ts';
import { composeReport, issuedReports } from '../../screening/report/index.ts';
import {
  letterDocuments,
  mayRead,
  reportEnclosures,
} from '../../screening/report-delivery/index.ts';
import { assessmentBlocks, assessmentsOf } from '../assessments/index.ts';
import { casesOf, findingsIn, outcomeWords } from '../disputes/index.ts';
import { historyBlocks, trailOf } from './history.ts';

/** A profile's documents can come to twenty times this, which a bundle that is built in memory cannot hold. */
export const MAX_DOCUMENT_BYTES = 60 * 1024 * 1024;

/** One file of the bundle: something to render, a stored file to read, or its bytes. */
export interface Exhibit {
  readonly name: string;
  readonly description: string;
  readonly content: Document | PdfPart[] | { storageKey: string } | Buffer;
  /** A document for which there is no room. The index gives its hash. */
  readonly isLeftOut?: boolean;
}

export interface Evidence {
  readonly cipher: Cipher;
  readonly exhibits: readonly Exhibit[];
  /** The index page, before the list of files and the signing key are added. */
  readonly index: Document;
}

async function certificationBlocks(
  ctx: UserContext,
  profileId: number,
  when: (at: string) => string,
): Promise<Block[]> {
  const cipher = await profileCipher(ctx, profileId);
  const rows = await ctx.db
    .selectFrom('transmissions')
    .selectAll()
    .select(nameOfUser('transmissions.certifiedBy').as('by'))
    .select(nameOfUser('transmissions.correctedBy').as('corrector'))
    .where('profileId', '=', profileId)
    .orderBy('id')
    .execute();
  return rows.flatMap((row): Block[] =>
    row.correctedAt && row.sealedReason
      ? [
          { kind: 'heading', level: 1, text: when(row.correctedAt) },
          {
            kind: 'facts',
            facts: [
              ['Details corrected by', row.corrector],
              ['How confirmed', cipher.open(SealedReason, row.sealedReason)],
            ],
          },
        ]
      : [
          { kind: 'heading', level: 1, text: when(row.certifiedAt) },
          {
            kind: 'facts',
            facts: [
              ['Certified by', row.by],
              ['Purpose', row.permissiblePurpose],
              ['IP address', row.ipAddress],
            ],
          },
          ...row.certifiedText.split('\n').map((text): Block => ({ kind: 'paragraph', text })),
        ],
  );
}

const disputeBlocks = (file: DisputeFile, when: (at: string) => string): Block[] => [
  {
    kind: 'facts',
    facts: [
      ...file.notes.map(({ at, text }) => [when(at), text] as const),
      ...findingsIn(file).map(
        (one) =>
          [
            file.explanation ? outcomeWords(file, one).en : 'Disputed',
            describeItem(one.item),
          ] as const,
      ),
      ['What was found', file.explanation ?? 'The dispute is open.'],
    ],
  },
];

/** The signed consent comes first, so it always has room. Tenant isolation keeps a dispute's files out of a customer's bundle. */
async function filedDocuments(
  { db }: UserContext,
  profileId: number,
  cipher: Cipher,
): Promise<Exhibit[]> {
  const rows = await db
    .selectFrom('documents')
    .selectAll()
    .where('profileId', '=', profileId)
    .orderBy(sql`origin is distinct from 'Consent'`)
    .orderBy('id')
    .execute();
  let room = MAX_DOCUMENT_BYTES;
  return rows.map(({ id, sealedLabel, storageKey, size }) => {
    const isLeftOut = size > room;
    if (!isLeftOut) room -= size;
    const { fileName, description } = cipher.open(SealedLabel, sealedLabel);
    return {
      name: `documents/${id}-${safeFileName(fileName)}`,
      description,
      content: { storageKey },
      isLeftOut,
    };
  });
}

/** All that the user may see of how a screening went. Identifiers are masked. */
export async function collectEvidence(ctx: UserContext, profile: ProfileRow): Promise<Evidence> {
  const cipher = await profileCipher(ctx, profile.id);
  const { brand, customer } = await partiesOf(ctx, profile);
  const when = (instant: string): string => formatDateTime(instant, customer);
  const paper = (title: string, blocks: Block[]): Document => ({
    title,
    subtitle: `${profile.name} · Profile ${profile.profileNumber} · ${customer.name}`,
    brand,
    footer: `Confidential · Made ${when(ctx.now)}`,
    isSample: ctx.isDemo,
    blocks,
  });
  const exhibits: Exhibit[] = await filedDocuments(ctx, profile.id, cipher);
  const add = (name: string, description: string, content: Exhibit['content']): number =>
    exhibits.push({ name, description, content });

  const certifications = await certificationBlocks(ctx, profile.id, when);
  if (certifications.length > 0)
    add(
      'certifications.pdf',
      "The customer's certifications",
      paper('Certifications', certifications),
    );
  for (const issue of (await issuedReports(ctx.db, profile.id, cipher)).toReversed()) {
    if (issue.isWithdrawn && ctx.scope.audience !== 'Firm') continue;
    const report = await composeReport(ctx, profile, { issue });
    add(`reports/version-${issue.id}.pdf`, `Report issued ${when(issue.issuedAt)}`, [
      report,
      ...(await reportEnclosures(ctx, profile, issue)),
    ]);
  }
  const letters = (await lettersOf(ctx, profile.id)).toReversed();
  for (const letter of letters.filter((one) => mayRead(ctx, one)))
    add(`letters/${letter.id}.pdf`, letter.subject, await letterDocuments(ctx, profile, letter));
  for (const one of (await assessmentsOf(ctx, profile.id))
    .filter(({ completedAt }) => completedAt)
    .toReversed())
    add(
      `assessments/${one.id}.pdf`,
      `${one.kind} by ${one.author}`,
      paper(one.kind, assessmentBlocks(one, customer)),
    );
  for (const { dispute, file } of ctx.scope.audience === 'Firm'
    ? await casesOf(ctx, profile)
    : []) {
    const title = `Dispute ${dispute.id}`;
    add(`disputes/${dispute.id}.pdf`, title, paper(title, disputeBlocks(file, when)));
  }
  add('audit-trail.json', 'Who did what, and when', await trailOf(ctx, profile.id));

  return {
    cipher,
    exhibits,
    index: paper('Evidence bundle', await historyBlocks(ctx, profile, letters, customer)),
  };
}
