import { expect, test } from '@playwright/test';
import { faultsOf } from './support/check-screen.ts';

test('text that passed once, or was hidden, excuses no text that is too faint', async ({
  page,
}) => {
  await page.setContent(`<html lang="en"><title>Looks</title><main><h1>Looks</h1>
    <div><p>Dark on white</p></div>
    <div style="background: #333"><p>Dark on grey</p></div>
    <div style="opacity: 0.2"><p>Faded</p></div>
    <div style="color: #ddd"><p style="clip-path: inset(50%)">Hidden</p><p>Pale</p></div></main>`);

  const faults = await faultsOf(page, 'looks', 'wide');

  expect(faults.map((fault) => /^color-contrast: <p>(.+)<\/p>/.exec(fault)?.[1])).toEqual([
    'Dark on grey',
    'Faded',
    'Pale',
  ]);
});
