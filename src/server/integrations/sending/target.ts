import { isIP } from 'node:net';
import { isPublicAddress } from '../../adapters/outgoing-http/public-address.ts';
import type { Environment } from '../../platform/context.ts';
import { invalidField } from '../../platform/problems.ts';

/**
 * What is wrong with an address on its face, or null. This only gives an early answer: a name is
 * resolved and checked by the HTTP sender, each time that it is used.
 */
export function problemWith(address: string, allowsPrivateTargets: boolean): string | null {
  const { hostname, protocol } = new URL(address);
  const host = hostname.replaceAll(/^\[|\]$|\.$/g, '');
  const isPrivate = isIP(host) ? !isPublicAddress(host) : /(^|\.)localhost$/.test(host);
  if (isPrivate) return allowsPrivateTargets ? null : 'Enter an address on the public internet';
  const mayBePrivate = allowsPrivateTargets && !isIP(host);
  return protocol === 'https:' || mayBePrivate
    ? null
    : 'Enter an address that starts with https://';
}

export function requireTarget({ settings, isDemo }: Environment, url: string, field: string): void {
  const problem = problemWith(url, settings.ALLOW_PRIVATE_TARGETS || isDemo);
  if (problem) throw invalidField(field, problem);
}
