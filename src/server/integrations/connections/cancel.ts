import { isPermitted } from '../../../contract/platform/endpoint.ts';
import type { UserContext } from '../../platform/context.ts';
import type { ProfileRow } from '../../profiles/profiles/index.ts';
import { cancel } from '../../screening/workflow/index.ts';
import type { OpenConnection } from './connector.ts';

/**
 * Cancels a profile that the caller holds, and gives false if the connection may not. Administrators
 * lack the permission by default, so they cannot give it. It guards work that the firm has begun, and
 * so is not needed before the transmit, when nothing has been searched or charged.
 */
export async function cancelIfAllowed(
  ctx: UserContext,
  { name }: Pick<OpenConnection, 'name'>,
  profile: ProfileRow,
): Promise<boolean> {
  const { actor } = ctx;
  if (!isPermitted(profile.transmittedAt ? 'Profiles.Cancel' : 'Profiles.Edit', actor))
    return false;
  const permissions = [...actor.permissions, 'Profiles.Cancel' as const];
  await cancel({ ...ctx, actor: { ...actor, permissions } }, profile, {
    invoiceCustomer: false,
    authorizedBy: name,
  });
  return true;
}
