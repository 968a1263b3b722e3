import type { LetterPreview } from '../../../contract/adverse-actions.ts';
import { formatDate } from '../../../contract/dates.ts';
import { describeItem, type ReportItem } from '../../../contract/report-items.ts';
import type { Block } from '../../exports/document.ts';
import { addDays } from '../../platform/clock.ts';
import type { Context } from '../../platform/context.ts';
import { found } from '../../platform/problems.ts';
import { assessmentBlocks } from '../assessments/index.ts';
import { fillIn, type LetterContent, letterTemplates, type Parties } from '../letters/index.ts';
import type { Matter } from './matter.ts';
import { assessmentOf, completedSince } from './standing.ts';

export interface Notices {
  readonly preAdverse: LetterContent;
  readonly adverse: LetterContent;
  /** The services' own letters, which go with the pre-adverse notice. */
  readonly enclosures: LetterPreview[];
}

const itemBlocks = (items: readonly ReportItem[]): Block[] => [
  { kind: 'heading', level: 1, text: 'The items in question' },
  {
    kind: 'table',
    columns: [{ title: 'Search' }, { title: 'Item', isWide: true }],
    rows: items.map((item) => [item.serviceName, describeItem(item)]),
  },
];

/** Both notices in today's wording. Where a rule wants assessments in writing, they are enclosed. */
export async function composeNotices(
  ctx: Context,
  matter: Matter,
  { customer, words }: Parties,
  items: readonly ReportItem[],
  finalNoticeOn: string,
): Promise<Notices> {
  const templates = await letterTemplates(ctx.db);
  const filled = { ...words, lastDay: formatDate(addDays(finalNoticeOn, -1), customer) };
  const notice = (id: string): LetterPreview =>
    fillIn(
      found(
        templates.find((template) => template.id === id),
        'Template',
      ),
      filled,
    );
  const enclosures = templates
    .filter(({ id, body }) => body && items.some(({ serviceNumber }) => serviceNumber === id))
    .map((template) => fillIn(template, filled));
  const isWritten = matter.rules.some(({ needsAssessment }) => needsAssessment);
  const [assessment = [], reassessment = []] = [
    assessmentOf(matter),
    completedSince(matter, 'Reassessment', matter.report?.issuedAt ?? ''),
  ].map((one) => (isWritten && one ? assessmentBlocks(one, customer) : []));
  const adverse = notice('Adverse');
  return {
    enclosures,
    preAdverse: {
      ...notice('PreAdverse'),
      enclosures: [
        ...itemBlocks(items),
        ...assessment,
        ...enclosures.flatMap(({ subject, paragraphs }): Block[] => [
          { kind: 'heading', level: 1, text: subject },
          ...paragraphs.map((text): Block => ({ kind: 'paragraph', text })),
        ]),
      ],
    },
    adverse: {
      ...adverse,
      paragraphs: [
        ...adverse.paragraphs,
        ...matter.rules.flatMap((rule) => rule.finalNotice ?? []),
      ],
      enclosures: [...itemBlocks(items), ...reassessment],
    },
  };
}
