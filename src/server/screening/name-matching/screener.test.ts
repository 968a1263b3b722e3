import { expect, test } from 'vitest';
import { birthDatesIn } from '../watchlist-data/lists/ofac-remarks.ts';
import type { ListEntry } from './list-entry.ts';
import { createScreener, UnscreenableName } from './screener.ts';

const entry = (text: string, more: Partial<ListEntry> = {}): ListEntry => ({
  id: text,
  kind: 'person',
  names: [{ text, type: 'primary' }],
  birthDates: [],
  programs: [],
  addresses: [],
  remarks: '',
  ...more,
});

const screen = createScreener([
  entry('ORLEBAR, Tamsin', { birthDates: birthDatesIn('DOB 03 Nov 1960; alt. DOB 1971.') }),
  entry('TARBUNI, Mahmoud'),
  entry('CORWIN QUAST CORP', { kind: 'organisation' }),
  entry('CORWIN QUAST', { kind: 'vessel' }),
]);
const people = (...names: string[]) => screen({ kind: 'person', names }).map((hit) => hit.entry.id);
const businesses = (...names: string[]) =>
  screen({ kind: 'organisation', names }).map((hit) => hit.entry.id);

test('a shared first name alone is no hit', () => {
  expect(people('Tamsin Whitlock', 'Tamsin')).toEqual([]);
});

test('a person does not hit a company or a vessel', () => {
  expect(people('Corwin Quast')).toEqual([]);
  expect(businesses('Corwin Quast')).toEqual(['CORWIN QUAST CORP']);
});

test('CORP does not match every corporation', () => {
  expect(businesses('Whitlock Corp', 'CORP')).toEqual([]);
});

test.each(['TamsinOrlebar', 'Tamsin Orle bar', 'T. Orlebar', 'Tasmin Orlebar', 'Тамсин Орлебар'])(
  'the index finds %s',
  (name) => expect(people(name)).toEqual(['ORLEBAR, Tamsin']),
);

test('the index finds a name written without vowels', () => {
  expect(people('محمود تربوني')).toEqual(['TARBUNI, Mahmoud']);
});

test('every name is screened, and an entry is reported once, under its best match', () => {
  const names = ['Greer Whitlock', 'Tamsin Orlebor', 'Tamsin Orlebar'];
  expect(screen({ kind: 'person', names })).toMatchObject([{ score: 1, subjectName: names[2] }]);
});

test.each([
  ['1960-11-03', 1],
  ['1971-06-30', 0.98],
  ['1960-03-11', 0.88],
  ['1990-11-03', 0.88],
  [null, 0.93],
  ['unknown', 0.93],
  ['1985-04-22', undefined],
])('with the birth date %s the score is %s', (birthDate, score) => {
  expect(screen({ kind: 'person', names: ['Tamsin Orlebor'], birthDate })[0]?.score).toBe(score);
});

test('a difference counts for more when the words that agree are common', () => {
  const namesakes = Array.from({ length: 200 }, (_, at) =>
    entry(`ORLEBAR, Tamsin`, { id: `${at}` }),
  );
  const subject = { kind: 'person' as const, names: ['Tamsin Greer Orlebar'] };
  expect(screen(subject)[0]?.score).toBe(0.95);
  expect(createScreener(namesakes)(subject)[0]?.score).toBe(0.93);
});

test('a subject with no readable name is refused, not cleared', () => {
  expect(() => people('', '???', 'T. O.')).toThrow(UnscreenableName);
});

test.each([
  ['person', 'Tse-hsiung Lin', 'LIN, Zexiong'],
  ['person', 'Timofejs Zarubaevs', 'ZARUBAEV, Timofei'],
  ['person', 'Tamsin Greer Thisslewich', 'THISTLEWICK, Tamsin Greer'],
  ['person', 'Orlebar, Perp', 'ORLEBAR, Perpetua'],
  ['person', 'طاهر التربوني', 'AL-TARBUNI, Tahir'],
  ['organisation', 'QMF', 'QUILLFEATHER MARINE FREIGHT'],
  ['organisation', 'Quillfeather Marine Freight', 'QMF'],
  ['organisation', 'Whitlock Freight', 'QUILLFEATHER MARINE/WHITLOCK FREIGHT'],
] as const)('a search finds what a comparison does: %s %s', (kind, name, listed) => {
  expect(createScreener([entry(listed, { kind })])({ kind, names: [name] })).toHaveLength(1);
});

test('an entry of unknown kind is found for a person and for a business', () => {
  const either = createScreener([entry('Corwin Quast', { kind: 'either' })]);
  for (const kind of ['person', 'organisation'] as const)
    expect(either({ kind, names: ['Corwin Quast'] })).toHaveLength(1);
});

test('a listing holds through its last day, and an ended one does not hide a current one', () => {
  const ended = entry('QUAST, Corwin', { endsOn: '2024-05-01' });
  const subject = { kind: 'person' as const, names: ['Corwin Quast'] };
  expect(createScreener([ended])(subject, '2024-05-01')).toHaveLength(1);
  expect(createScreener([ended])(subject, '2024-05-02')).toEqual([]);
  expect(createScreener([ended, entry('QUAST, Corwin')])(subject, '2024-05-02')).toHaveLength(1);
});
