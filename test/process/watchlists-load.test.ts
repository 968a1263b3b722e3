// @module-tag slow
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { runCommand } from '../support/command.ts';
import { LEIE, listedPerson, ofacFiles, unXml } from '../support/lists.ts';
import { listen } from '../support/loopback.ts';
import { newFolder, newInstallation } from '../support/new-installation.ts';

test('watchlists import and update load lists, and doctor says how fresh they are', async () => {
  const publisher = await listen(({ url }, response) =>
    response.writeHead(url === '/leie' ? 200 : 404).end(LEIE),
  );
  onTestFinished(publisher.close);
  const settings = {
    ...(await newInstallation()),
    FETCH_WATCHLISTS: 'true',
    OFAC_URL: publisher.url,
    LEIE_URL: `${publisher.url}/leie`,
    UN_URL: `${publisher.url}/un`,
  };
  const run = (...words: string[]) => runCommand(words, settings).exited;
  const folder = newFolder();
  for (const [name, text] of Object.entries(ofacFiles(listedPerson(2, 'ORLEBAR, Tamsin'))))
    writeFileSync(join(folder, name), text);

  expect(await run('watchlists', 'import', 'ofac', folder)).toEqual({
    code: 1,
    output: expect.stringMatching(/refused.*The files carry no date.*--date/),
  });
  expect(await run('watchlists', 'import', 'ofac', folder, '--date', '2020-03-02')).toEqual({
    code: 0,
    output: expect.stringMatching(/^OFAC .*: loaded, 2 entries, dated 2020-03-02, SHA-256 \w{64}/m),
  });
  const update = await run('watchlists', 'update');
  expect(update.code).toBe(1);
  expect(update.output).toMatch(/HHS .*: loaded/);
  expect(update.output).toMatch(/OFAC .*: refused, and nothing was changed. .* answered 404/);
  expect((await run('doctor')).output).toMatch(
    /warning +Lists: OFAC .* usable through 2020-03-09.* answered 404.*\nok +Lists: HHS/,
  );

  writeFileSync(join(folder, 'consolidated.xml'), unXml());
  expect(await run('watchlists', 'import', 'un', folder)).toEqual({
    code: 0,
    output: expect.stringMatching(/^UN .*: loaded, 2 entries, dated 2020-03-02/m),
  });
  expect(await run('watchlists', 'update', 'un')).toEqual({
    code: 1,
    output: expect.stringMatching(/^.*UN .*answered 404 for consolidated.xml.\s*$/m),
  });
});
