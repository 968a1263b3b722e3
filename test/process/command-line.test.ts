import { expect, test } from 'vitest';
import { runCommand } from '../support/command.ts';
import { newFolder } from '../support/new-installation.ts';

test('--help and --version answer, and an unknown command does not', async () => {
  expect(await runCommand(['--version']).exited).toEqual({
    code: 0,
    output: expect.stringMatching(/^\d+\.\d+\.\d+\n$/),
  });
  expect(await runCommand(['--help']).exited).toEqual({
    code: 0,
    output: expect.stringMatching(/demo[^]*serve/),
  });
  expect(await runCommand(['launch']).exited).toEqual({
    code: 1,
    output: expect.stringContaining("unknown command 'launch'"),
  });
});

test('a bad setting stops the start with its name and no stack trace', async () => {
  const environment = { DATABASE_URL: 'postgres://127.0.0.1/portal' };
  const { code, output } = await runCommand(['serve', '--data', newFolder()], environment).exited;
  expect([code, output]).toEqual([
    1,
    'MASTER_KEY is required with DATABASE_URL; make one with: openssl rand -base64 32\n',
  ]);
});
