import { join } from 'node:path';
import { AxeBuilder } from '@axe-core/playwright';
import { expect, type Page } from '@playwright/test';

const SIZES = { narrow: { width: 390, height: 844 }, wide: { width: 1440, height: 900 } };
const STANDARDS = ['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa', 'best-practice'];

/**
 * Holds the screen, at phone and desktop width, to axe's rules and to no sideways scrolling.
 * With SCREENSHOTS=folder it also saves a picture of each.
 */
export async function checkScreen(page: Page, name: string, site = 'Customer Portal') {
  await expect(page.locator('[aria-busy=true]')).toHaveCount(0);
  await expect(page).toHaveTitle(new RegExp(`.+ · ${site}`));
  for (const [size, viewport] of Object.entries(SIZES)) {
    await page.setViewportSize(viewport);
    await page.evaluate(() =>
      Promise.allSettled(
        document
          .getAnimations()
          .filter((one) => one.effect?.getTiming().iterations === 1)
          .map((one) => one.finished),
      ),
    );
    const folder = process.env.SCREENSHOTS;
    if (folder) await page.screenshot({ path: join(folder, `${name}-${size}.png`) });

    const overflow = await page.evaluate(() => document.documentElement.scrollWidth - innerWidth);
    const { violations } = await new AxeBuilder({ page })
      .withTags(STANDARDS)
      .setLegacyMode()
      .analyze();
    const found = violations.flatMap(({ id, nodes }) =>
      nodes.map((node) => `${id}: ${node.html.slice(0, 150)} ${node.any[0]?.message ?? ''}`),
    );
    expect.soft(overflow, `${name} scrolls sideways when ${size}`).toBeLessThanOrEqual(0);
    expect.soft(found, `${name} when ${size}`).toEqual([]);
  }
}
