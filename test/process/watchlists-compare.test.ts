import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { runCommand } from '../support/command.ts';
import { newFolder } from '../support/new-installation.ts';

function compare(...lines: string[]) {
  const file = join(newFolder(), 'pairs.csv');
  writeFileSync(file, lines.join('\r\n'));
  return runCommand(['watchlists', 'compare', file]).exited;
}

test('watchlists compare prints a line for each pair, in order', async () => {
  const result = await compare(
    'schema,name1,name2,note',
    'Person,"ORLEBAR, Tamsin",Tamsin Orlebor,',
    'Company,Quillfeather Corp,Whitlock Corp,',
    'LegalEntity,Quillfeather Ltd,Quillfeather Limited,',
  );
  expect(result).toEqual({ code: 0, output: 'score,match\n0.93,true\n0.00,false\n1.00,true\n' });
});

test('watchlists compare names a missing column', async () => {
  expect(await compare('schema,name1', 'Person,Tamsin Orlebar')).toEqual({
    code: 1,
    output: expect.stringMatching(/pairs\.csv: the header lacks name2\.\n$/),
  });
});
