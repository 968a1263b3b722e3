import {
  CODE_NEEDED,
  LINK_EXPIRED,
  type LinkHeaders,
} from '../../../contract/compliance/applicant-site/visit.ts';
import type { Context } from '../../platform/context.ts';
import { hashToken } from '../../platform/crypto/tokens.ts';
import { changeScope, type Scope } from '../../platform/db/isolation.ts';
import { Refusal } from '../../platform/problems.ts';
import { type ProfileRow, requireProfileToChange } from '../profiles/index.ts';

/** The holder of a link, with a context that tenant isolation confines to the link's profile. */
export interface Visitor {
  readonly ctx: Context;
  /** Held for the transaction. */
  readonly profile: ProfileRow;
  readonly linkId: number;
  readonly isGuardian: boolean;
  readonly hasPassedCode: boolean;
}

/** From here on, use only the visitor's context: the transaction has its scope. */
export async function admit(stranger: Context, headers: LinkHeaders): Promise<Visitor> {
  const { 'X-Applicant-Link': token = '', 'X-Applicant-Session': session = '' } = headers;
  const link = await stranger.unconfined(({ db, now }) =>
    db
      .selectFrom('applicantLinks')
      .selectAll()
      .where('tokenHash', '=', hashToken(token))
      .where('expiresAt', '>', now)
      .executeTakeFirst(),
  );
  if (!link) throw new Refusal(410, LINK_EXPIRED, 'This link has expired or is incomplete');
  const { customerId, profileId, sessionHash, sessionExpiresAt } = link;
  const scope: Scope = { audience: 'Applicant', customerId, profileId };
  changeScope(stranger.db, scope);
  return {
    ctx: { ...stranger, scope },
    profile: await requireProfileToChange(stranger.db, profileId),
    linkId: link.id,
    isGuardian: link.isForGuardian,
    hasPassedCode:
      sessionHash?.equals(hashToken(session)) === true && (sessionExpiresAt ?? '') > stranger.now,
  };
}

export function requireCode(visitor: Visitor): Visitor {
  if (!visitor.hasPassedCode) throw new Refusal(403, CODE_NEEDED, 'Enter a one-time code first');
  return visitor;
}

export const admitWithCode = async (stranger: Context, headers: LinkHeaders): Promise<Visitor> =>
  requireCode(await admit(stranger, headers));
