import { dayOf } from '../../../contract/dates.ts';
import { newProfileProblems } from '../../../contract/profiles/create-rules.ts';
import { createProfile } from '../../../contract/profiles/create.ts';
import { getIdentifiers, getProfile } from '../../../contract/profiles/profile.ts';
import { profileCipher } from '../../platform/crypto/profile-keys.ts';
import { handle, type Route } from '../../platform/http/route.ts';
import { forbidden, found, invalid } from '../../platform/problems.ts';
import { requireCustomer, requireProfileConfig } from '../customers/index.ts';
import { openIdentifiers, requireRevealPermission, reveal } from './identifiers.ts';
import { insertProfiles } from './insert-profiles.ts';
import { presentProfile, seesAliases } from './present.ts';
import { requireProfile } from './queries.ts';

export const routes: Route[] = [
  handle(createProfile, async (ctx, { body }) => {
    const customer = await requireCustomer(ctx.db, body.customerId);
    if (body.applicant.aliases?.length && !seesAliases(ctx)) throw forbidden();
    const config = await requireProfileConfig(ctx.db, customer.id);
    const problems = newProfileProblems(body, config, dayOf(ctx.now, customer.timeZone));
    if (Object.keys(problems).length > 0) throw invalid(problems);
    const [profile] = await insertProfiles(ctx, [body]);
    return presentProfile(ctx, found(profile, 'Profile'));
  }),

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
