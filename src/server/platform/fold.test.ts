import { expect, test } from 'vitest';
import { foldWords } from './fold.ts';

test.for([
  ['Smith, James', ['smith', 'james']],
  ['Nguyễn Thị Đào', ['nguyen', 'thi', 'dao']],
  ['ŁUKASZ Żółć', ['lukasz', 'zolc']],
  ["O’Neil-D'Arcy", ['oneil', 'darcy']],
  ['Straße', ['strasse']],
  ['Иван', ['иван']],
  ['李 明', ['李', '明']],
  ['김민준', ['김민준']],
  ['Zero\u200bwidth\u00a0space', ['zerowidth', 'space']],
] as const)('%s folds to %j', ([text, words]) => {
  expect(foldWords(text)).toEqual(words);
});
