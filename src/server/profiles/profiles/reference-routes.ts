import {
  addReference,
  listReferences,
  removeReference,
} from '../../../contract/profiles/profiles/references.ts';
import type { UserContext } from '../../platform/context.ts';
import { handle, type Route } from '../../platform/http/route.ts';
import { conflict, found } from '../../platform/problems.ts';
import { requireAction } from './actions.ts';
import { type ProfileRow, requireProfile, requireProfileToChange } from './queries.ts';
import { addReferences, dropReference, referencesOf } from './references.ts';

async function toChange(ctx: UserContext, id: number): Promise<ProfileRow> {
  const profile = await requireProfileToChange(ctx.db, id);
  requireAction('EditSettings', profile, ctx);
  return profile;
}

export const referenceRoutes: Route[] = [
  handle(listReferences, async ({ db }, { params }) => ({
    items: await referencesOf(db, (await requireProfile(db, params.id)).id),
  })),

  handle(addReference, async (ctx, { params, body }) => {
    await addReferences(ctx, await toChange(ctx, params.id), [body]);
    return { items: await referencesOf(ctx.db, params.id) };
  }),

  handle(removeReference, async (ctx, { params }) => {
    const profile = await toChange(ctx, params.id);
    const held = await referencesOf(ctx.db, profile.id);
    const { id, isFixed } = found(
      held.find((one) => one.id === params.referenceId),
      'Reference',
    );
    if (isFixed) throw conflict('A connection finds the profile by this reference');
    await dropReference(ctx, profile, id);
  }),
];
