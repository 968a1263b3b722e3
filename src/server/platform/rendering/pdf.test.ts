import { getDocumentProxy } from 'unpdf';
import { expect, test } from 'vitest';
import { pdfText } from '../../../../test/support/pdf-text.ts';
import type { Document } from './document.ts';
import { renderPdf } from './render.ts';

async function bytesOf(title: string, more: Partial<Document> = {}) {
  const brand = { name: '', color: '#000000' };
  const page = { title, subtitle: '', brand, footer: '', isSample: false, blocks: [], ...more };
  return (await renderPdf(page, 'test')).bytes;
}

const textOf = async (title: string, more?: Partial<Document>) =>
  pdfText(Buffer.from(await bytesOf(title, more)));

test('the words of one line keep their own size and weight', async () => {
  const paragraph = { kind: 'paragraph', lead: 'In bold ', text: 'and then plain' } as const;
  const table = { kind: 'facts', facts: [['Label', { text: 'Large', note: 'so small' }]] } as const;
  const pdf = await getDocumentProxy(
    new Uint8Array(await bytesOf('Title', { blocks: [paragraph, table] })),
  );
  const { items } = await (await pdf.getPage(1)).getTextContent();
  const [title, bold, plain, small] = ['Title', 'In bold', 'and then plain', 'so small'].map(
    (words) =>
      items.flatMap((item) => ('str' in item && item.str.trim() === words ? item : []))[0]!,
  );
  expect([title, bold, plain, small].map((one) => one!.height)).toEqual([20, 9.5, 9.5, 8]);
  expect([bold, plain].map((one) => one!.fontName === title!.fontName)).toEqual([true, false]);
});

test('documents share their fonts, and each still reads as it was written', async () => {
  // The first embeds Ж as a part of other letters, and a ligature under one code point.
  expect(await textOf('Ӝ Ӂ ﬁ')).toContain('Ӝ Ӂ');
  expect(await textOf('Ж office 李')).toContain('Ж office 李');
});

test("pages are numbered in the document's language", async () => {
  expect(await textOf('Letter')).toContain('Page 1 of 1');
  expect(await textOf('Carta', { language: 'es' })).toContain('Página 1 de 1');
});

test("a table's header never ends a page without a row", async () => {
  const table = { kind: 'table', columns: [{ title: 'Charge' }], rows: [['Burglary']] } as const;
  const places = new Set();
  for (let count = 36; count <= 46; count++) {
    const text = await textOf('Report', {
      blocks: [{ kind: 'paragraph', text: 'Line\n'.repeat(count) }, table],
    });
    expect(text.match(/Charge( Burglary)?/g)).toEqual(['Charge Burglary']);
    places.add(/Burglary.*?Page (\d)/.exec(text)![1]);
  }
  expect([...places]).toEqual(['1', '2']);
});

test.for([1, 70])(
  'a heading never ends a page without the first of its %i rows',
  async (length) => {
    const rows = Array.from({ length }, () => ['Burglary']);
    for (let count = 35; count <= 45; count++) {
      const text = await textOf('Report', {
        blocks: [
          { kind: 'paragraph', text: 'Line\n'.repeat(count) },
          { kind: 'heading', level: 1, text: 'Findings' },
          { kind: 'table', columns: [{ title: 'Charge' }], rows },
        ],
      });
      expect(text).not.toMatch(/Findings(?! Charge Burglary)/);
      expect(text.match(/Burglary/g)).toHaveLength(length);
    }
  },
);

test('what is too tall to stay on one page goes on over the next, whole', async () => {
  const long = `${'Word\n'.repeat(90)}End`;
  const table = { kind: 'table', columns: [{ title: 'Text' }], rows: [[long]] } as const;
  const text = await textOf('Report', {
    blocks: [
      { kind: 'heading', level: 1, text: 'Findings' },
      {
        kind: 'panel',
        tone: 'neutral',
        title: 'One',
        subtitle: '',
        blocks: [{ kind: 'paragraph', text: long }, table],
      },
      table,
    ],
  });
  expect([text.match(/Word/g)!.length, text.match(/End/g)!.length]).toEqual([270, 3]);
});

test('an enclosure follows its upload, however often that changes', async () => {
  const brand = { name: '', color: '#000000' };
  const document = {
    title: 'Shipped',
    subtitle: '',
    brand,
    footer: '',
    isSample: false,
    blocks: [],
  };
  const [first, second] = [await bytesOf('First'), await bytesOf('Second')];
  const titles = [];
  for (const file of [first, first, second, Buffer.from('Locked'), undefined, first]) {
    const { bytes } = await renderPdf({ enclosure: 'Changing', file, document }, 'test');
    titles.push(/First|Second|Shipped/.exec(await pdfText(bytes))?.[0]);
  }
  expect(titles).toEqual(['First', 'First', 'Second', 'Shipped', 'Shipped', 'First']);
});

const grouped = (...sizes: number[]) =>
  ({
    kind: 'groupedTable',
    columns: [{ title: 'Item' }, { title: 'Amount', width: 60 }],
    groups: sizes.map((length, index) => ({
      title: `Group${index}`,
      rows: Array.from({ length }, () => [`Row${index}`, '$1']),
    })),
  }) as const;

test.for([[[8, 8, 8, 8, 8]], [[70, 1]], [[1, 70]]])(
  'groups of %j rows are under their titles on every page, and no title ends a page',
  async ([sizes]) => {
    for (const count of [0, 1, 2, 3, 30, 32, 34, 36, 38, 40, 42, 44]) {
      const text = await textOf('Invoice', {
        blocks: [
          { kind: 'paragraph', text: 'Line\n'.repeat(count) },
          { kind: 'heading', level: 1, text: 'Charges' },
          grouped(...sizes!),
        ],
      });
      for (const page of text.split(/Page \d of \d/))
        expect(page.trim()).toMatch(
          /^(Invoice ?)?(Line ?)*(Charges Item Amount( Group(\d)( Row\5 \$1)+)+)?$/,
        );
      expect(sizes!.map((_, index) => text.split(`Row${index}`).length - 1)).toEqual(sizes);
    }
  },
);

test('a group that is longer than a page begins on the first one', async () => {
  expect(await textOf('List', { blocks: [grouped(70)] })).toMatch(/^List Item Amount Group0 Row0/);
});
