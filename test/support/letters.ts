import type { Portal } from './portal.ts';

export async function lettersTo(portal: Portal, email: string) {
  await portal.runJobs();
  return portal.mail.filter(({ to }) => to === email);
}

export const tokenIn = (link: string) => /(?:#|activationToken=)([\w-]{43})/.exec(link)?.[1];

/** The token in the latest letter to that address that has one. */
export const mailedToken = async (portal: Portal, email: string) =>
  (await lettersTo(portal, email)).map(({ text }) => tokenIn(text)).findLast(Boolean)!;
