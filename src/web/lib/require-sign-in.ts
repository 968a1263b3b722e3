import { type ParsedLocation, redirect } from '@tanstack/react-router';
import { isIdle } from './idle.ts';
import { queryClient } from './queries.ts';
import { meQuery } from './session.ts';
import { accessToken, forgetTokens } from './tokens.ts';

/** For a route's `beforeLoad`. A stranger is sent to sign in, and then comes back. */
export async function requireSignIn(location: ParsedLocation): Promise<void> {
  if (isIdle()) await forgetTokens();
  if (await accessToken()) return;
  const returnTo = location.pathname === '/' ? undefined : location.href;
  // With a new document, if an earlier sign-in left its data in this one.
  const reloadDocument = queryClient.getQueryData(meQuery.queryKey) !== undefined;
  throw redirect({ to: '/login', search: { returnTo }, replace: true, reloadDocument });
}
