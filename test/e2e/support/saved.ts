import type { Page } from '@playwright/test';
import { reportActivity } from '../../../src/contract/accounts/auth/sign-in.ts';

/** Waits for a form's PUT to succeed. The click that sends it can also be reported as activity, by another. */
export const whenSaved = (page: Page) =>
  page.waitForResponse(
    (one) =>
      one.request().method() === 'PUT' && one.ok() && !one.url().endsWith(reportActivity.path),
  );
