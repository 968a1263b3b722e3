import { utils, write } from '@e965/xlsx';
import { describe, expect, test } from 'vitest';
import type { ListId } from '../../../../contract/catalog/services/catalog.ts';
import type { ListMapping } from '../../../../contract/screening/watchlist-data/state-lists.ts';
import { CSL_HEADER, CSL_SDN, SAM_HEADER, unXml } from '../../../../../test/support/lists.ts';
import { unpack } from './edition.ts';
import { readEdition } from './read-edition.ts';
import { inspectStateFile } from './state-sheets.ts';
import { namesIn } from './written-names.ts';

async function read(list: ListId, content: string | Buffer, mapping?: ListMapping) {
  const edition = await readEdition(list, [{ name: 'list', bytes: Buffer.from(content) }], mapping);
  const packed = unpack(edition.content);
  const entries = Array.from({ length: packed.length }, (_, at) => packed.at(at)!);
  return { ...edition, entries, names: entries.map(({ names }) => names.map(({ text }) => text)) };
}
const lines = (...rows: string[]) => rows.join('\r\n');

test.each([
  [
    ' Quast Export Company; and any successor, sub-unit, or subsidiary thereof',
    ['Quast Export Company'],
  ],
  ['Quast Marine Freight (QMF)', ['Quast Marine Freight (QMF)', 'Quast Marine Freight', 'QMF']],
  ['Quast Alloy Co., Ltd., Guiyang, Guizhou', ['Quast Alloy Co.']],
  ['Quast, Corwin (a.k.a. Cory Whitlock)', ['Quast, Corwin', 'Cory Whitlock']],
  ['QUAST CARE LLC D/B/A ELM HOUSE', ['QUAST CARE LLC', 'ELM HOUSE']],
])('the names in %s', (field, names) => {
  expect(namesIn(field, 'primary').map(({ text }) => text)).toEqual(expect.arrayContaining(names));
});

describe('the Consolidated Screening List', () => {
  const ROWS = [
    CSL_HEADER,
    `${CSL_SDN},7,Individual,SDGT,"QUAST, Corwin",,,,Cory Quast; C. Whitlock,1974; 1975-02-03,"SSN, 123456789, US"`,
    'Denied Persons,,,, TAMSIN ORLEBAR,1 Elm St,2017-10-16,2020-10-13,,,',
    'Denied Persons,,,, TAMSIN ORLEBAR,2 Oak St,2017-10-16,2030-10-13,,,',
  ];

  test("it keeps OFAC's numbers, joins a party's rows and names its sources", async () => {
    const { entries, parts } = await read('csl', lines(...ROWS));
    expect(parts).toEqual(['Denied Persons', CSL_SDN]);
    expect(entries).toMatchObject([
      {
        id: 'ofac:7',
        kind: 'person',
        names: { length: 3 },
        birthDates: [{ from: '1974-01-01', to: '1974-12-31' }, { from: '1975-02-03' }],
        remarks: expect.stringContaining('SSN, ***-**-6789'),
      },
      { kind: 'either', addresses: ['1 Elm St', '2 Oak St'], endsOn: '2030-10-13' },
    ]);
  });

  test('line ends and encodings make no difference', async () => {
    const { entries } = await read('csl', lines(...ROWS));
    const saved = [
      ROWS.join('\r'),
      `\ufeff${ROWS.join('\n')}\n\n`,
      Buffer.from(`\ufeff${lines(...ROWS)}`, 'utf16le'),
    ];
    for (const content of saved) expect((await read('csl', content)).entries).toEqual(entries);
  });

  test.each([
    ['', 'has no entries'],
    [CSL_HEADER, 'has no entries'],
    ['<html>Later</html>', 'is a web page'],
    [
      lines(...ROWS).slice(0, -20),
      'row 4: expected 11 columns and found 7, so the file may be cut',
    ],
    [lines(CSL_HEADER, 'a,,,,"Quast'), 'a quoted value never ends'],
    [SAM_HEADER, 'the header lacks source'],
  ])('a faulty file is refused: %#', (content, cause) =>
    expect(read('csl', content)).rejects.toThrow(cause),
  );
});

describe('SAM', () => {
  test('an entry has its state, NPI and last day', async () => {
    const { entries } = await read(
      'sam',
      lines(
        SAM_HEADER,
        'Individual,,CORWIN,J,QUAST,AKRON,OH,USA,HHS,06/20/2021,Indefinite,S1,1000000004',
        'Firm,QUAST CARE LLC,,,,PERTH,WA,AUS,EPA,01/02/2020,03/04/2031,S2,0000000000',
      ),
    );
    expect(entries).toMatchObject([
      {
        id: 'S1',
        kind: 'person',
        names: [{ text: 'QUAST, CORWIN J' }],
        state: 'OH',
        identifiers: ['NPI 1000000004'],
      },
      { kind: 'organisation', listedOn: '2020-01-02', endsOn: '2031-03-04', identifiers: [] },
    ]);
    expect([entries[0]!.endsOn, entries[1]!.state]).toEqual([undefined, undefined]);
  });

  test('a file that is read in many pieces loses no row and splits no letter', async () => {
    const rows = Array.from(
      { length: 4000 },
      (_, at) => `Individual,,ŁUCJA,,${'Ż'.repeat(40)},"A,\r\nB",OH,USA,HHS,,,S${at},`,
    );
    const { names } = await read('sam', lines(SAM_HEADER, ...rows));
    expect([names.length, new Set(names.flat()).size]).toEqual([4000, 1]);
  });
});

describe('the UN', () => {
  const born = (inside: string) => `<INDIVIDUAL_DATE_OF_BIRTH>${inside}</INDIVIDUAL_DATE_OF_BIRTH>`;

  test('it has its own date, people, entities and aliases of two qualities', async () => {
    const alias = (quality: string, name: string) =>
      `<INDIVIDUAL_ALIAS><QUALITY>${quality}</QUALITY><ALIAS_NAME>${name}</ALIAS_NAME></INDIVIDUAL_ALIAS>`;
    const { entries, names, datedOn } = await read(
      'un',
      unXml(alias('Good', 'Tim Quast; Timo Quast') + alias('Low', 'The Pilot') + alias('', '')),
    );
    expect(datedOn).toBe('2020-03-02');
    expect(names).toEqual([
      ['TIMOFEI ZARUBAEV', 'Tim Quast', 'Timo Quast', 'The Pilot'],
      ['QUAST & SONS (QAS)', 'QUAST & SONS', 'QAS'],
    ]);
    expect(entries[0]).toMatchObject({ listedOn: '2015-07-01', names: { 3: { type: 'weak' } } });
  });

  test.each([
    [born('<DATE>1974-05-19</DATE>'), ['1974-05-19 1974-05-19']],
    [
      born('<TYPE_OF_DATE>APPROXIMATELY</TYPE_OF_DATE><YEAR>1974</YEAR>'),
      ['1971-01-01 1977-12-31'],
    ],
    [born('<FROM_YEAR>1970</FROM_YEAR><TO_YEAR>1972</TO_YEAR>'), ['1970-01-01 1972-12-31']],
    [born('<TYPE_OF_DATE/>'), []],
    [born('<YEAR>1974</YEAR>') + born('<NOTE>30-35 years old</NOTE>'), []],
  ])('birth dates: %s', async (xml, periods) => {
    const { entries } = await read('un', unXml(xml));
    expect(entries[0]!.birthDates.map(({ from, to }) => `${from} ${to}`)).toEqual(periods);
  });

  test('half a file, or another one, is refused', async () => {
    await expect(read('un', unXml().split('<ENTITIES>')[0]!)).rejects.toThrow('cut short');
    await expect(read('un', '<html></html>')).rejects.toThrow("not the UN's");
  });
});

describe("a state's Medicaid list", () => {
  function workbook(
    sheets: Record<string, unknown[][]>,
    bookType: 'xlsx' | 'xls' = 'xlsx',
  ): Buffer {
    const book = utils.book_new();
    for (const [name, rows] of Object.entries(sheets))
      utils.book_append_sheet(book, utils.aoa_to_sheet(rows), name);
    return write(book, { type: 'buffer', bookType });
  }
  const inspect = (content: string | Buffer, last: ListMapping | null = null) =>
    inspectStateFile({ name: 'list', bytes: Buffer.from(content) }, last);
  const suggested = async (content: string | Buffer, changes = {}) =>
    read('medicaid-tx', content, { ...(await inspect(content)).mapping, ...changes });

  test('Texas: a reinstatement ends an exclusion, and leave to reapply does not', async () => {
    const header = [
      'CompanyName',
      'LastName',
      'FirstName',
      'NPI',
      'StartDate',
      'ReinstatedDate',
      'EligibleToReapplyDate',
    ];
    const rows = [
      header,
      ['', 'Quast', 'Corwin', 1000000004, 40000, 43831, ''],
      ['', 'Null', 'Tamsin', 'N/A', 40000, '', 41000],
      ['Elm Care LLC', '', '', '', '3/1/2022', '1/1/2015', ''],
    ];
    const { entries, names } = await suggested(workbook({ List: rows }, 'xls'));
    expect(names).toEqual([['Quast, Corwin'], ['Null, Tamsin'], ['Elm Care LLC']]);
    expect(entries.map(({ endsOn }) => endsOn)).toEqual(['2019-12-31', undefined, undefined]);
    expect(entries[0]).toMatchObject({
      listedOn: '2009-07-06',
      state: 'TX',
      identifiers: ['NPI 1000000004'],
    });
  });

  test('California: a business stands under Last Name, and N/A is no name', async () => {
    const { entries, names } = await suggested(
      lines(
        'Last Name,First Name,Middle Name,"A/K/A-Also Known As\nD/B/A-Doing Business as",Address(es),Date of Suspension',
        'Quast,Imogen,N/A,Orlebar; Ima Whitlock,1 Elm St,4/5/19',
        '"Elm Care, Inc.",N/A,N/A,N/A,2 Oak St,N/A',
      ),
    );
    expect(names).toEqual([
      ['Quast, Imogen', 'Orlebar, Imogen', 'Ima Whitlock'],
      ['Elm Care, Inc.'],
    ]);
    expect(entries).toMatchObject([
      { listedOn: '2019-04-05', addresses: ['1 Elm St'] },
      { kind: 'either' },
    ]);
  });

  test('Pennsylvania: a row names a person and a business, with a status and an end', async () => {
    const { entries, names } = await suggested(
      lines(
        'ProviderName,Status,BeginDate,EndDate,NAM_LAST_PROVR,NAM_FIRST_PROVR,NAM_BUSNS_MP',
        'x,Precluded,1/2/2020 12:00:00 AM,1/2/2025,Quast,Corwin,Elm Care',
        'x,Reinstated,1/2/2020,,Orlebar,Tamsin,',
        'x,Precluded,1/2/2020,Indefinite,Whitlock,Greer,',
      ),
    );
    expect(names.flat()).toEqual(['Quast, Corwin', 'Elm Care', 'Whitlock, Greer']);
    expect(entries.map(({ endsOn }) => endsOn)).toEqual(['2025-01-02', '2025-01-02', undefined]);
  });

  test('one column of names, under a title, on several sheets', async () => {
    const sheet = (name: string) => [
      ['Excluded providers'],
      [],
      ['Provider Name', 'NPI Num'],
      [name, ''],
    ];
    const file = workbook({
      People: sheet('QUAST CORWIN MD'),
      Firms: sheet('ELM CARE'),
      Notes: [['Read me'], ['Monthly']],
    });
    await expect(suggested(file)).rejects.toThrow('“Notes” has none of the columns of names');
    expect((await suggested(file, { skippedSheets: ['Notes'] })).names).toEqual([
      ['QUAST CORWIN MD'],
      ['ELM CARE'],
    ]);
  });

  test('a mapping that would lose names is refused, and a shifted date lifts nothing', async () => {
    const file = lines(
      'Last,First,Firm,Start Date,End Date',
      'Quast,Corwin,,1/2/2020,',
      ',,Elm Care,1/2/2020,',
    );
    await expect(suggested(file)).rejects.toThrow('no name in row 3');
    await expect(suggested(file, { businessName: 'Company' })).rejects.toThrow(
      'no column “Company”',
    );
    const shifted = lines('Name,Start Date,End Date', 'Elm Care, Inc,1/2/2020,1/2/2060');
    expect((await suggested(shifted)).entries[0]!.endsOn).toBeUndefined();
  });
});
