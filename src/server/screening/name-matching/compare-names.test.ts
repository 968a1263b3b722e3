import { expect, test } from 'vitest';
import { compareNames } from './compare-names.ts';

test.each([
  ['word order', 'Tamsin Orlebar', 'ORLEBAR, Tamsin'],
  ['accents', 'Łucja Brzęczek', 'Lucja Brzeczek'],
  ['Cyrillic', 'Тимофей Зарубаев', 'Timofei Zarubayev'],
  ['Greek', 'Νίκος Βαρδαλής', 'Nikos Vardalis'],
  ['Arabic', 'محمود برقاوي', 'Mahmoud Barqawi'],
  ['an article that Arabic script joins on', 'طاهر بن حمزة التربوني', 'Tahir bin Hamza al-Tarbuni'],
  [
    'a long name in Arabic script',
    'عبدالرحيم محمود ياسين نبيل برقاوي',
    'Abdul Rahim Mahmoud Yasin Nabil Barqawi',
  ],
  ['Wade-Giles', 'Lin Tse-hsiung', 'Lin Zexiong'],
  ['the older Korean spelling', 'Jo Doyun', 'Cho Toyun'],
  ['Latvian endings', 'Timofejs Zarubajevs', 'Timofey Ilyich Zarubaev'],
  ['two slips in a long word', 'Tamsin Greer Thistlewick', 'Tamsin Greer Thisslewich'],
  ['a shortened given name', 'Perp Orlebar', 'Perpetua Orlebar'],
  ['Chinese', '林墨川', 'Lin Mochuan'],
  ['Korean', '박도윤', 'Park Do-yun'],
  ['romanisation', 'Youssouf Qarabili', 'Yusuf Karabily'],
  ['an initial', 'T. Orlebar', 'Tamsin Orlebar'],
  ['a middle name', 'Tamsin Orlebar', 'Tamsin Greer Orlebar'],
  ['particles and titles', 'Dr. Joris van der Quast, Jr.', 'Joris Quast'],
  ['a particle that is a name', 'Ben Orlebar', 'Ben Greer Orlebar'],
  ['split words', 'Abd al-Samad Tarbuni', 'Abdulsamad Tarbouni'],
  ['swapped letters', 'Tamsin Olrebar', 'Tamsin Orlebar'],
  ['a nickname', 'Peggy Orlebar', 'Margaret Orlebar'],
])('people match despite %s', (_, one, other) => {
  expect(compareNames('person', one, other).isMatch).toBe(true);
  expect(compareNames('person', other, one).isMatch).toBe(true);
});

test.each([
  ['another given name', 'Tamsin Orlebar', 'Corwin Orlebar'],
  ['another middle name', 'Tamsin Greer Orlebar', 'Tamsin Maud Orlebar'],
  ['another initial', 'C. Orlebar', 'Tamsin Orlebar'],
  ['only a middle initial in common', 'Corwin T. Orlebar', 'Tamsin Orlebar'],
  ['only initials in common', 'T. O.', 'Tamsin Orlebar'],
  ['only given names in common', 'Tamsin Greer', 'ORLEBAR, Tamsin Greer'],
  ['parent and child swapped', 'Nabil bin Faris Tarbuni', 'Faris bin Nabil Tarbuni'],
  ['a character that reads nearly the same', '林墨川', '林墨春'],
  ['a longer surname', 'Tamsin Quast', 'Tamsin Quastington'],
  ['two slips in a short word', 'Tamsin Quast', 'Tamsin Quarn'],
  ['two slips and one other word', 'Tamsin Thistlewick', 'Tamsin Thisslewich'],
  ['the same consonants', 'Mahmud Tarbuni', 'Muhammad Tarbuni'],
  ['no name', '', ''],
])('people with %s do not match', (_, one, other) => {
  expect(compareNames('person', one, other).isMatch).toBe(false);
  expect(compareNames('person', other, one).isMatch).toBe(false);
});

test.each([
  ['Quillfeather Marine Ltd.', 'QUILLFEATHER MARINE LIMITED', true],
  ['ООО "Зарубаев"', 'Zarubaev Limited Liability Company', true],
  ['Q.F.M. Freight, S.A. de C.V.', 'QFM Freight', true],
  ["1st Quillfeather Int'l", 'The First Quillfeather International', true],
  ['QuillfeatherGmbH', 'Quill Feather GmbH', true],
  ['Quillfeather Holdings', 'Quillfeather', true],
  ['Quillfeather Marine', 'Quillfeather Dental', false],
  ['Quillfeather Marine', 'Quillfeather', false],
  ['QMF Ltd', 'Quillfeather Marine Freight Ltd', true],
  ['QM Ltd', 'Quillfeather Marine Ltd', false],
  ['Quast Dental Care', 'Quillfeather Dredging Corps', false],
  ['Quillfeather Marine', 'Quillfeather Marine/Whitlock Freight', true],
  ['Pier Sixty-Two Freight', 'Pier 62 Freight', true],
  ['Quillfeather Asia', 'Quillfeather', true],
  ['QFM Inc', 'QFX Inc', false],
])('businesses: %s and %s', (one, other, isMatch) => {
  expect(compareNames('organisation', one, other).isMatch).toBe(isMatch);
});

test('the reasons add up to the score', () => {
  expect(compareNames('person', 'Tamsin Orlebor', 'ORLEBAR, Tamsin Greer')).toEqual({
    score: 0.88,
    isMatch: true,
    reasons: [
      { text: '"Tamsin" is the same as "Tamsin".', points: 0 },
      { text: '"Orlebor" is one typing slip from "ORLEBAR".', points: -0.07 },
      { text: 'Only one of the names has "Greer".', points: -0.05 },
    ],
  });
});
