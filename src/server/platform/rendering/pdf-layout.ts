import type {
  Content,
  ContentSection,
  ContentTable,
  ContentText,
  Style,
  TableCell,
  CustomTableLayout,
  TDocumentDefinitions,
} from 'pdfmake/interfaces.js';
import type { Language } from '../../../contract/compliance/consent/invitations.ts';
import {
  type Block,
  type Cell,
  type Column,
  type Document,
  type RowGroup,
  type SizedColumn,
  type Tone,
  SAMPLE_MARK,
} from './document.ts';
import { DEFAULT_FONT } from './pdf-fonts.ts';
import { fontRuns } from './pdf-runs.ts';
import type { InheritedStyle } from './pdf-words.ts';

const INK = '#1a2233';
const MUTED = '#5b6577';
const RULE = '#dfe3ea';
const MARGIN = 54;
const INDENT = 20;

const PAGE_NUMBERS: Record<Language, (page: number, pages: number) => string> = {
  en: (page, pages) => `Page ${page} of ${pages}`,
  es: (page, pages) => `Página ${page} de ${pages}`,
};

const TONES: Record<Tone, { ink: string; ground: string }> = {
  good: { ink: '#13663a', ground: '#e9f7ee' },
  attention: { ink: '#8a4300', ground: '#fff4e2' },
  neutral: { ink: '#39445a', ground: '#f1f3f7' },
};

const RULES: Record<Tone, string> = { good: '#3aa66a', attention: '#e8912d', neutral: RULE };

type TextStyle = Pick<Style, InheritedStyle | 'margin'>;

const text = (value: string, style: TextStyle = {}): ContentText => ({
  text: fontRuns(value),
  ...style,
});

const SMALL_PRINT = { fontSize: 8, color: MUTED, bold: false };

/** pdfmake loses the style of a text within a text, so each run carries its own. */
const runs = (value: string, style: Style): ContentText[] =>
  fontRuns(value).map((run) => Object.assign(run, style));

function cell(value: Cell, style: TextStyle = {}): ContentText {
  if (typeof value === 'string') return text(value, style);
  const toned = value.tone ? { bold: true, color: TONES[value.tone].ink } : {};
  return {
    ...style,
    text: [...runs(value.text, toned), ...runs(value.note ? `   ${value.note}` : '', SMALL_PRINT)],
  };
}

/** pdfmake drops what must not break and is taller than a page, so only what surely fits is kept whole. */
const MOST_LINES_KEPT = 32;

/** Errs on the high side, as if each text were set in a narrow column. */
function linesIn(value: unknown): number {
  if (typeof value === 'string') return value.split('\n').length - 1 + value.length / 40;
  if (Array.isArray(value)) return value.reduce((sum: number, one) => sum + linesIn(one), 0.75);
  return value && typeof value === 'object' ? linesIn(Object.values(value)) - 0.75 : 0;
}

const isShort = (value: Block | readonly Cell[]): boolean => linesIn(value) <= MOST_LINES_KEPT;

const lines = (rule: number, padding: number, inset = 0): CustomTableLayout => ({
  hLineWidth: (index) => (index === 0 ? 0 : rule),
  vLineWidth: () => 0,
  hLineColor: () => RULE,
  paddingLeft: () => inset,
  paddingRight: () => 12,
  paddingTop: () => padding,
  paddingBottom: () => padding,
});

const headerOf = (columns: readonly Column[]): ContentText[] =>
  columns.map(({ title, align }) =>
    text(title, { bold: true, fontSize: 8.5, color: MUTED, alignment: align }),
  );

const cellsOf = (columns: readonly Column[], rows: RowGroup['rows']): ContentText[][] =>
  rows.map((row) => row.map((value, index) => cell(value, { alignment: columns[index]?.align })));

const acrossRow = (content: Content, colSpan: number, style: object): TableCell[] => [
  { stack: [content], colSpan, ...style },
  ...Array.from({ length: colSpan - 1 }, () => ''),
];

/**
 * Each group is a table of its own, whose header is its title, inside a table whose header is the
 * columns' titles. pdfmake repeats both headers after a page break, in one pass.
 */
function groupedTable(columns: readonly SizedColumn[], groups: readonly RowGroup[]): ContentTable {
  const widths = columns.map(({ width }) => width ?? '*');
  const header = { table: { widths, body: [headerOf(columns)] }, layout: lines(0, 4, 6) };
  const tableOf = ({ title, rows }: RowGroup): Content => ({
    table: {
      headerRows: 1,
      keepWithHeaderRows: Math.min(rows.length, 1),
      dontBreakRows: rows.every(isShort),
      widths,
      body: [
        acrossRow(text(title, { bold: true }), columns.length, { fillColor: TONES.neutral.ground }),
        ...cellsOf(columns, rows),
      ],
    },
    layout: lines(0.5, 3, 6),
  });
  return {
    table: {
      headerRows: 1,
      widths: ['*'],
      body: [[header], ...groups.map((group) => [tableOf(group)])],
    },
    layout: { ...lines(0, 0), paddingRight: () => 0 },
  };
}

function layOut(block: Block): Content {
  switch (block.kind) {
    case 'heading':
      return text(block.text, {
        bold: true,
        fontSize: block.level === 1 ? 13 : 10.5,
        margin: [0, block.level === 1 ? 18 : 12, 0, 4],
      });
    case 'paragraph': {
      const { lead = '', note, marker = '', indent = 0 } = block;
      const words: ContentText = {
        text: [
          ...runs(lead, { bold: true }),
          ...fontRuns(block.text),
          ...runs(note ? `\n${note}` : '', SMALL_PRINT),
        ],
        margin: [0, 2, 0, 4],
        ...(block.isSmall && SMALL_PRINT),
        ...(block.isProminent && { fontSize: 12, bold: true, lineHeight: 0.9 }),
      };
      if (indent === 0) return words;
      const hanging = text(marker, { margin: [(indent - 1) * INDENT, 2, 0, 0] });
      return { columns: [{ ...hanging, width: indent * INDENT }, words] };
    }
    case 'callout': {
      const { ink, ground } = TONES[block.tone];
      const stack = [text(block.title, { bold: true, fontSize: 12, color: ink }), text(block.text)];
      return {
        table: { widths: ['*'], body: [[{ stack, fillColor: ground }]] },
        layout: lines(0, 10, 12),
        margin: [0, 4, 0, 4],
      };
    }
    case 'facts': {
      const body = block.facts.flatMap(([label, value]) =>
        value ? [[text(label, { color: MUTED }), cell(value)]] : [],
      );
      const list = (rows: typeof body, labelWidth: number): Content =>
        rows.length > 0
          ? { table: { widths: [labelWidth, '*'], body: rows }, layout: lines(0, 1.5) }
          : '';
      if (!block.isPaired || body.length === 0) return body.length > 0 ? list(body, 120) : [];
      const half = Math.ceil(body.length / 2);
      return {
        // An empty second column would be as wide as the first, and a long hash would push it off the page.
        columns: [body.slice(0, half), body.slice(half)]
          .filter((rows) => rows.length > 0)
          .map((rows) => list(rows, 68)),
        fontSize: 8.5,
        margin: [0, 3, 0, 3],
      };
    }
    case 'panel': {
      const title = {
        text: [
          ...runs(block.title, { bold: true, fontSize: 10.5 }),
          ...runs(`   ${block.subtitle}`, SMALL_PRINT),
        ],
      };
      const stack = [title, ...layOutAll(block.blocks)];
      return {
        table: { widths: ['*'], body: [[{ stack }]] },
        layout: {
          ...lines(0, 2, 10),
          vLineWidth: (index) => (index === 0 ? 2.5 : 0),
          vLineColor: () => RULES[block.tone],
          paddingRight: () => 0,
        },
        margin: [0, 4, 0, 8],
        unbreakable: isShort(block),
      };
    }
    case 'table': {
      const { columns, rows } = block;
      const body = cellsOf(columns, rows);
      const widths = columns.map(({ isWide }) => (isWide ? '*' : 'auto'));
      return {
        table: {
          headerRows: 1,
          keepWithHeaderRows: Math.min(body.length, 1),
          dontBreakRows: rows.every(isShort),
          widths,
          body: [headerOf(columns), ...body],
        },
        layout: lines(0.5, 4),
      };
    }
    case 'groupedTable':
      return groupedTable(block.columns, block.groups);
  }
}

/**
 * The points that a heading, the columns' titles, a group's title and a row of a few lines take.
 * `keepWithHeaderRows` would move the whole first group, and a long one would leave its page empty.
 */
const OPENING_OF_GROUPS = 140;

/** Turns the page unless it has this much room left. It shows nothing and takes no room itself. */
const roomFor = (h: number): Content => ({
  canvas: [{ type: 'rect', x: 0, y: 0, w: 0, h, lineWidth: 0, strokeOpacity: 0, color: 'white' }],
  margin: [0, 0, 0, -h],
});

/** A long list of facts can part after its first, so that a heading has something short to stay with. */
function splitOpening(block: Block): Block[] {
  if (block.kind !== 'facts' || block.isPaired || isShort(block)) return [block];
  return [block.facts.slice(0, 1), block.facts.slice(1)].map((facts) => ({ ...block, facts }));
}

/**
 * Keeps each heading with what it introduces. pdfmake's `pageBreakBefore` could too, but lays the
 * whole document out again for each heading that it moves.
 */
function layOutAll(blocks: readonly Block[]): Content[] {
  const content: Content[] = [];
  let headings: Content[] = [];
  for (const block of blocks.flatMap(splitOpening)) {
    const laidOut = layOut(block);
    if (block.kind === 'heading') {
      headings.push(laidOut);
      continue;
    }
    if (block.kind === 'groupedTable') content.push(roomFor(OPENING_OF_GROUPS));
    if (headings.length > 0 && isShort(block))
      content.push({ stack: [...headings, laidOut], unbreakable: true });
    else if (headings.length > 0 && (block.kind === 'table' || block.kind === 'groupedTable'))
      content.push(underHeadings(headings, laidOut as ContentTable));
    else content.push(...headings, laidOut);
    headings = [];
  }
  return [...content, ...headings];
}

/** A long table takes its headings into its header, so they stay with its first row and repeat on each page. */
function underHeadings(headings: Content[], { table, ...rest }: ContentTable): Content {
  const colSpan = table.body[0]?.length ?? 1;
  const first = acrossRow(headings, colSpan, { border: [false, false, false, false] });
  return {
    ...rest,
    table: { ...table, headerRows: 2, body: [first, ...table.body] },
  };
}

const logoOf = (image: string): Content => ({ image, fit: [110, 22], margin: [0, -4, 0, 0] });

/** Starts on a new page, under its own header and footer. */
function sectionOf(document: Document): ContentSection {
  const { brand, isSample, language = 'en' } = document;
  const sampleMark = { bold: true, alignment: 'right', color: TONES.attention.ink } as const;
  return {
    header: () => ({
      margin: [MARGIN, 34, MARGIN, 0],
      columnGap: 8,
      columns: [
        ...(brand.logo ? [{ width: 'auto', stack: [logoOf(brand.logo)] }] : []),
        text(brand.name, { bold: true, fontSize: 11, color: brand.color }),
        text(isSample ? SAMPLE_MARK : '', sampleMark),
      ],
    }),
    footer: (page, pages) => ({
      margin: [MARGIN, 20, MARGIN, 0],
      fontSize: 8,
      color: MUTED,
      columns: [
        text(document.footer),
        { width: 80, ...text(PAGE_NUMBERS[language](page, pages)), alignment: 'right' },
      ],
    }),
    section: [
      text(document.title, { bold: true, fontSize: 20 }),
      text(document.subtitle, { color: MUTED, margin: [0, 0, 0, 10] }),
      { stack: layOutAll(document.blocks), fontSize: document.fontSize },
    ],
  };
}

export function layOutPdf(documents: readonly Document[]): TDocumentDefinitions {
  return {
    info: {
      title: documents.map(({ title }) => title).join(', '),
      author: documents[0]?.brand.name,
    },
    language: `${documents[0]?.language ?? 'en'}-US`,
    pageSize: 'LETTER',
    pageOrientation: documents.some(({ isLandscape }) => isLandscape) ? 'landscape' : 'portrait',
    pageMargins: [MARGIN, 72, MARGIN, 60],
    defaultStyle: { font: DEFAULT_FONT, fontSize: 9.5, color: INK },
    content: documents.map(sectionOf),
  };
}
