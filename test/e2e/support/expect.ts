import { expect as base, type Locator } from '@playwright/test';

export const expect = base.extend({
  /** The built-in one describes the whole page after each miss, which holds up the page it waits for. */
  async toBeVisible(locator: Locator, { timeout }: { timeout?: number } = {}) {
    const state = this.isNot ? 'hidden' : 'visible';
    const failure = await locator.waitFor({ state, timeout: timeout ?? this.timeout }).then(
      () => undefined,
      (error: Error) => error.message,
    );
    return { pass: (failure === undefined) !== this.isNot, message: () => failure ?? '' };
  },
});
