import {
  CheckOutcome,
  entriesOfKind,
  type EntryOf,
  type FileEntry,
  latestChecks,
  topicsWith,
  OUTCOME_NAMES,
  TOPIC_NAMES,
} from '../../../contract/accounts/customers/credentialing.ts';
import { PermissiblePurpose } from '../../../contract/accounts/customers/customers.ts';
import { DateStyle, formatDate, formatDateTime } from '../../../contract/platform/dates.ts';
import { requireBrand, requireFirm } from '../../accounts/firm/index.ts';
import type { Context } from '../../platform/context.ts';
import type { Block, Cell, Document, Tone } from '../../platform/rendering/document.ts';
import type { Customer } from '../../accounts/customers/index.ts';

const TONES: Record<CheckOutcome, Tone> = {
  Verified: 'good',
  NotVerified: 'attention',
  NotApplicable: 'neutral',
};

const purposeName = (purpose: PermissiblePurpose): string =>
  purpose === 'WrittenInstruction' ? "The subject's written instruction" : purpose;

/** Entries are numbered within their file. Two scans can have one name, so a zip uses the number too. */
export const nameInZip = (entries: readonly FileEntry[], entry: EntryOf<'Document'>): string =>
  `${entries.indexOf(entry) + 1}-${entry.content.fileName}`;

function standingOf(entries: readonly FileEntry[], style: DateStyle): Block {
  const last = entries.findLast(({ content }) => ['Approval', 'Withdrawal'].includes(content.kind));
  const callout = { kind: 'callout', tone: 'attention' } as const;
  if (!last) return { ...callout, title: 'Not approved', text: 'The file holds no approval.' };
  const { content, recordedAt, recordedBy } = last;
  const when = `${formatDate(recordedAt, style)}${recordedBy ? ` by ${recordedBy}` : ''}`;
  if (content.kind !== 'Approval')
    return { ...callout, title: 'Approval withdrawn', text: `Withdrawn on ${when}.` };
  const hadFile = entriesOfKind(entries, 'Check').some(({ id }) => id < last.id);
  const failed = topicsWith(entries, 'NotVerified').join(', ');
  const since = failed ? ` Not verified in a later check: ${failed}.` : '';
  return {
    kind: 'callout',
    tone: hadFile && !failed ? 'good' : 'attention',
    title: hadFile ? 'Approved' : 'Approved with no checks on file',
    text: `Approved on ${when}. Permissible purpose: ${purposeName(content.purpose)}.${since}`,
  };
}

function entryBlocks(entries: readonly FileEntry[], entry: FileEntry, style: DateStyle): Block[] {
  const { content, recordedAt, recordedBy } = entry;
  const numberOf = (id: number): number => entries.findIndex((one) => one.id === id) + 1;
  const recorded = `Recorded ${formatDateTime(recordedAt, style)}${recordedBy ? ` by ${recordedBy}` : ''}`;
  const say = (lead: string, text: string, more = ''): Block[] => [
    {
      kind: 'paragraph',
      marker: `${numberOf(entry.id)}.`,
      indent: 1,
      lead: `${lead} `,
      text,
      note: `${recorded}.${more}`,
    },
  ];
  if (content.kind === 'Check')
    return say(
      `${TOPIC_NAMES[content.topic]}: ${OUTCOME_NAMES[content.outcome].toLowerCase()}.`,
      content.note,
      ` Checked ${formatDate(content.checkedOn, style)} by ${content.checkedBy}.`,
    );
  if (content.kind === 'Document')
    return say(
      `Document for entry ${numberOf(content.checkId)}.`,
      content.fileName,
      `\nSHA-256 ${content.sha256}`,
    );
  if (content.kind === 'Review') return say('Review.', content.note);
  if (content.kind === 'Withdrawal')
    return say('Approval withdrawn.', 'The customer could no longer order reports.');
  const { customer, purpose } = content;
  const who = customer
    ? [customer.name, customer.address, customer.phone].filter(Boolean).join(', ')
    : 'This approval was given before files were kept';
  return say('Approval.', `${who}. Permissible purpose: ${purposeName(purpose)}.`);
}

/** With `last`, the file as it stood at that entry, which names the customer as it was approved. */
export async function composeCredentialingFile(
  ctx: Context,
  customer: Customer,
  entries: readonly FileEntry[],
  last?: FileEntry,
): Promise<Document> {
  const style = await requireFirm(ctx.db);
  const approved = last && entriesOfKind(entries, 'Approval').at(-1)?.content.customer;
  const name = approved?.name ?? customer.name;
  const moment = last
    ? `As it stood at the ${last.content.kind.toLowerCase()} of ${formatDate(last.recordedAt, style)}`
    : `As it stands on ${formatDate(ctx.now, style)}`;
  const rows = latestChecks(entries).map(({ topic, check }): Cell[] => {
    if (!check) return [TOPIC_NAMES[topic], { text: 'Not checked', tone: 'attention' }, '', '', ''];
    const { outcome, checkedOn, checkedBy } = check.content;
    return [
      TOPIC_NAMES[topic],
      { text: OUTCOME_NAMES[outcome], tone: TONES[outcome] },
      formatDate(checkedOn, style),
      checkedBy,
      String(entries.indexOf(check) + 1),
    ];
  });
  return {
    title: 'Credentialing file',
    subtitle: `${name} · ${moment}`,
    brand: await requireBrand(ctx.db, { id: customer.brandId }),
    footer: `Credentialing file of customer ${customer.customerNumber} · FCRA §607(a), 15 U.S.C. §1681e(a)`,
    isSample: ctx.isDemo,
    blocks: [
      standingOf(entries, style),
      { kind: 'heading', level: 1, text: 'The latest check of each kind' },
      {
        kind: 'table',
        columns: [
          { title: 'Check', isWide: true },
          { title: 'Result' },
          { title: 'Checked on' },
          { title: 'Checked by' },
          { title: 'Entry', align: 'right' },
        ],
        rows,
      },
      { kind: 'heading', level: 1, text: 'Every entry, the oldest first' },
      ...entries.flatMap((entry) => entryBlocks(entries, entry, style)),
      {
        kind: 'paragraph',
        isSmall: true,
        text:
          entries.length > 0
            ? 'Entries are only ever added. An approval rests on the entries before it.'
            : 'Nothing has been recorded.',
      },
    ],
  };
}
