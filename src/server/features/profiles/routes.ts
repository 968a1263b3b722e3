import { getIdentifiers, getProfile } from '../../../contract/profiles/profile.ts';
import { profileCipher } from '../../platform/crypto/profile-keys.ts';
import { handle, type Route } from '../../platform/http/route.ts';
import { openIdentifiers, requireRevealPermission, reveal } from './identifiers.ts';
import { presentProfile } from './present.ts';
import { requireProfile } from './queries.ts';

export const routes: Route[] = [
  handle(getProfile, async (ctx, { params }) => {
    const profile = await requireProfile(ctx.db, params.id);
    const viewed = ctx.audit('profile.viewed', { profile });
    return (await Promise.all([presentProfile(ctx, profile), viewed]))[0];
  }),

  handle(getIdentifiers, async (ctx, { params, query }) => {
    const profile = await requireProfile(ctx.db, params.id);
    requireRevealPermission(ctx.actor, query.fields);
    const held = await openIdentifiers(ctx, profile.id, await profileCipher(ctx, profile.id));
    return reveal(ctx, profile, held, query.fields);
  }),
];
