import { isDeepStrictEqual } from 'node:util';
import type { Language } from '../../../contract/compliance/consent/invitations.ts';
import { DateStyle } from '../../../contract/platform/dates.ts';
import { formatPhone, maskSsn } from '../../../contract/platform/fields.ts';
import { formatAddress } from '../../../contract/profiles/profiles/addresses.ts';
import { fullName } from '../../../contract/profiles/profiles/names.ts';
import { describeItem, ReportItem } from '../../../contract/screening/report/report-items.ts';
import { SealedLabel } from '../../orders/documents/index.ts';
import { loadBasket, openFields, resultsOf } from '../../orders/orders/index.ts';
import type { Context } from '../../platform/context.ts';
import { profileCipher } from '../../platform/crypto/profile-keys.ts';
import type { Block } from '../../platform/rendering/document.ts';
import { isSent, lettersOf } from '../../profiles/letters/index.ts';
import { currentSubject, type ProfileRow } from '../../profiles/profiles/index.ts';
import { verdictsOnFile } from '../../screening/medical-review/index.ts';
import {
  type HeldRecord,
  oldDisciplineOnFile,
  recordsOnFile,
} from '../../screening/release-gate/index.ts';
import {
  caseKey,
  recordBlocks,
  reportItemsOf,
  statementsOf,
} from '../../screening/report/index.ts';
import { casesOf, findingsIn, outcomeWords } from '../disputes/index.ts';
import { findEntry } from '../roster/index.ts';
import type { FileWords } from './file-words.ts';

export interface Printing {
  readonly words: FileWords;
  readonly language: Language;
  readonly style: DateStyle;
  readonly day: (dayOrInstant: string | null) => string;
}

const section = (text: string, blocks: readonly Block[]): Block[] =>
  blocks.length > 0 ? [{ kind: 'heading', level: 1, text }, ...blocks] : [];

const lines = (texts: readonly (string | null | undefined)[]): string =>
  texts.filter(Boolean).join('\n');

async function detailBlocks(
  ctx: Context,
  { words, day }: Printing,
  profile: ProfileRow,
): Promise<Block[]> {
  const subject = await currentSubject(ctx, profile, await profileCipher(ctx, profile.id));
  const { birthDate, nationalId, passportNumber } = subject.identifiers;
  const monitor = await ctx.db
    .selectFrom('monitors')
    .select('startedAt')
    .where((row) => row.and({ profileId: profile.id, status: 'Active' }))
    .executeTakeFirst();
  const entry = await findEntry(ctx.db, profile.id);
  return [
    {
      kind: 'facts',
      facts: [
        [words.name, subject.name],
        [words.otherNames, lines(subject.aliases.map(fullName))],
        [words.birthDate, day(birthDate)],
        [words.ssn, maskSsn(profile.ssnLastFour || null)],
        [
          words.otherIds,
          lines([nationalId, passportNumber].map((id) => id && `****${id.slice(-4)}`)),
        ],
        [words.addresses, lines(subject.addresses.map(formatAddress))],
        [
          words.contact,
          lines([profile.emailAddress, profile.phoneNumber && formatPhone(profile.phoneNumber)]),
        ],
        [words.position, subject.jobPosition],
        [words.repeated, day(entry?.status === 'Active' ? entry.startedAt : null)],
        [words.monitored, day(monitor?.startedAt ?? null)],
      ],
    },
    {
      kind: 'paragraph',
      isSmall: true,
      text: `${words.detailsSource} ${profile.transmittedAt ? '' : words.notOrdered}`.trim(),
    },
  ];
}

/** FCRA §609(a)(2): for each search that has an entry, whom it asked and through whom. */
async function sourceBlocks(
  ctx: Context,
  { words, day }: Printing,
  profile: ProfileRow,
  held: readonly HeldRecord[],
): Promise<Block[]> {
  const cipher = await profileCipher(ctx, profile.id);
  const results = await resultsOf(ctx.db, profile.id, cipher);
  const rows = [];
  for (const { offer, orders } of await loadBasket(ctx.db, profile)) {
    for (const order of orders) {
      const own = held.filter(({ orderId }) => orderId === order.id);
      const result = results.get(order.id);
      if (!result && own.length === 0) continue;
      const vendor = await ctx.db
        .selectFrom('vendorOrders')
        .innerJoin('vendors', 'vendors.id', 'vendorOrders.vendorId')
        .select('vendors.name')
        .where((row) => row.and({ orderId: order.id, ending: 'Answered' }))
        .orderBy('vendorOrders.id', 'desc')
        .executeTakeFirst();
      const usual = offer.watchlist ? words.List : words.Researcher;
      const supplier = vendor?.name;
      const asked = openFields(cipher, order).filter(({ name }) => SOURCE_FIELDS.test(name));
      const through = own.map(
        ({ source }) => (source === 'Vendor' && vendor?.name) || words[source],
      );
      rows.push([
        offer.name,
        lines([
          ...new Set([
            asked.map(({ value }) => value).join(', '),
            ...own.map(({ court }) => court),
          ]),
        ]) || offer.name,
        lines([...new Set(through)]) || (supplier ?? usual),
        day(own.at(-1)?.checkedOn ?? result?.completedAt ?? null),
      ]);
    }
  }
  const columns = [
    { title: words.search },
    { title: words.source, isWide: true },
    { title: words.through },
    { title: words.checked },
  ];
  return rows.length > 0 ? [{ kind: 'table', columns, rows }] : [];
}

/** The fields of an order that name whom or where it asks. */
const SOURCE_FIELDS = /^(county|state|employer|school|reference\w*)$/i;

function unreportedBlocks(
  { words, style, day }: Printing,
  held: HeldRecord,
  items: readonly ReportItem[],
): Block[] {
  if (!('record' in held)) {
    const text = `${words[held.whose]}\n${words.source}: ${held.court} · ${day(held.checkedOn)}`;
    return [{ kind: 'callout', tone: 'neutral', title: words[`${held.whose}Title`], text }];
  }
  const { record, verdict, reasons, whose } = held;
  const reported = items.flatMap((item) =>
    item.record && (caseKey(item.record) === caseKey(record) || verdict === 'Merged')
      ? item.record.charges
      : [],
  );
  const isOnReport = record.charges.every((charge) =>
    reported.some((one) => isDeepStrictEqual(one, charge)),
  );
  if (isOnReport && verdict !== 'Withheld') return [];
  const why = reasons.map(({ text, citation }) => (citation ? `${text} (${citation})` : text));
  const text = lines([whose === 'Likely' ? words.likely : null, ...why]);
  return [
    ...recordBlocks(record, style),
    { kind: 'callout', tone: 'neutral', title: words[verdict], text },
  ];
}

/** Every donor gets the same closing words, so that they tell nobody whether the officer was involved. */
async function drugTestBlocks(
  ctx: Context,
  { words, language, day }: Printing,
  profile: ProfileRow,
): Promise<Block[]> {
  const basket = profile.transmittedAt ? await loadBasket(ctx.db, profile) : [];
  const verdicts = await verdictsOnFile(ctx, profile, language);
  const isDonor = basket.some(({ orders }) => orders.some((order) => order.specimenNumber));
  if (!isDonor && verdicts.length === 0) return [];
  return [
    ...verdicts.map(({ at, text }): Block => ({ kind: 'paragraph', text: `${day(at)}: ${text}` })),
    { kind: 'paragraph', text: words.officerFile, isSmall: true },
  ];
}

async function disputeBlocks(
  ctx: Context,
  { words, language, day }: Printing,
  profile: ProfileRow,
): Promise<Block[]> {
  return (await casesOf(ctx, profile)).flatMap(({ dispute, file }): Block[] => {
    const findings = findingsIn(file).map((one) =>
      [dispute.closedAt && outcomeWords(file, one)[language], describeItem(one.item)]
        .filter(Boolean)
        .join(': '),
    );
    return [
      { kind: 'heading', level: 2, text: words[`${file.kind}Kind`] },
      {
        kind: 'facts',
        facts: [
          [words.received, day(dispute.receivedOn)],
          dispute.closedAt
            ? [words.closed, day(dispute.closedAt)]
            : [words.due, day(dispute.dueOn)],
          [words.said, lines(file.notes.map(({ text }) => text))],
          [words.items, lines(findings)],
          [words.found, file.explanation],
        ],
      },
    ];
  });
}

async function letterBlocks(
  ctx: Context,
  { words, language, day }: Printing,
  profile: ProfileRow,
): Promise<Block[]> {
  const cipher = await profileCipher(ctx, profile.id);
  const letters = (await lettersOf(ctx, profile.id)).filter(
    (one) => isSent(one) || one.state === 'Forwarded',
  );
  // A file that staff or the customer added can name a namesake, even in its file name.
  const documents = await ctx.db
    .selectFrom('documents')
    .select(['sealedLabel', 'uploadedAt'])
    .where('profileId', '=', profile.id)
    .where('origin', 'is not', null)
    .orderBy('id', 'desc')
    .execute();
  const rows = [
    ...letters.map(({ subject, spanish, createdAt }) => [
      (language === 'es' && spanish?.subject) || subject,
      day(createdAt),
    ]),
    ...documents.map(({ sealedLabel, uploadedAt }) => [
      cipher.open(SealedLabel, sealedLabel).fileName,
      day(uploadedAt),
    ]),
  ];
  if (rows.length === 0) return [];
  return [
    { kind: 'table', columns: [{ title: words.what, isWide: true }, { title: words.date }], rows },
    { kind: 'paragraph', text: words.lettersLead, isSmall: true },
  ];
}

/** What the firm holds of one screening beside its report. */
export async function screeningBlocks(
  ctx: Context,
  printing: Printing,
  profile: ProfileRow,
): Promise<Block[]> {
  const { words, day } = printing;
  const held = profile.transmittedAt ? await recordsOnFile(ctx, profile) : [];
  const discipline = profile.transmittedAt ? await oldDisciplineOnFile(ctx, profile) : [];
  const items = await reportItemsOf(ctx, profile);
  const statements = (await statementsOf(ctx, profile.id, items)).flatMap(
    ({ itemKey, text, createdAt }): Block[] => {
      const about = items.filter(({ key }) => key === itemKey).map(describeItem);
      return [
        { kind: 'paragraph', text: [day(createdAt), ...about].join(' · '), isSmall: true },
        { kind: 'paragraph', text },
      ];
    },
  );
  return [
    ...section(words.details, await detailBlocks(ctx, printing, profile)),
    ...section(words.sources, await sourceBlocks(ctx, printing, profile, held)),
    ...section(words.unreported, [
      ...held.flatMap((one) => unreportedBlocks(printing, one, items)),
      ...discipline.map((text): Block => ({
        kind: 'callout',
        tone: 'neutral',
        title: words.tooOld,
        text,
      })),
    ]),
    ...section(words.drugTests, await drugTestBlocks(ctx, printing, profile)),
    ...section(words.disputes, await disputeBlocks(ctx, printing, profile)),
    ...section(words.statements, statements),
    ...section(words.letters, await letterBlocks(ctx, printing, profile)),
  ];
}
