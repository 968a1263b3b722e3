import * as bulk from '../../../contract/profiles/profiles/bulk.ts';
import type { Profile } from '../../../contract/profiles/profiles/profile.ts';
import * as one from '../../../contract/screening/workflow/actions.ts';
import type { UserContext } from '../../platform/context.ts';
import { handle, handleInSteps, type Route } from '../../platform/http/route.ts';
import {
  eachProfile,
  presentProfile,
  type ProfileRow,
  requireProfile,
  requireProfileToChange,
} from '../../profiles/profiles/index.ts';
import { sayingWhatItWaitsFor } from './awaiting-consent.ts';
import { cancel, findCancellation } from './cancel.ts';
import { highlight, move, moveToSite } from './filing.ts';
import { abandon, archive, remove, reopen, unarchive } from './transitions.ts';
import { transmit } from './transmit.ts';
import { validate } from './validate.ts';

async function change(
  ctx: UserContext,
  id: number,
  act: (ctx: UserContext, profile: ProfileRow) => Promise<void>,
): Promise<Profile> {
  await act(ctx, await requireProfileToChange(ctx.db, id));
  return presentProfile(ctx, { id });
}

export const routes: Route[] = [
  handle(one.transmitProfile, async (ctx, { params, body }) =>
    presentProfile(ctx, await transmit(ctx, params.id, body)),
  ),
  handle(one.reopenProfile, (ctx, { params }) => change(ctx, params.id, reopen)),
  handle(one.abandonReopening, (ctx, { params }) => change(ctx, params.id, abandon)),
  handle(one.archiveProfile, (ctx, { params }) => change(ctx, params.id, archive)),
  handle(one.unarchiveProfile, (ctx, { params }) => change(ctx, params.id, unarchive)),
  handle(one.cancelProfile, (ctx, { params, body }) =>
    change(ctx, params.id, (_, profile) => cancel(ctx, profile, body)),
  ),
  handle(one.deleteProfile, async (ctx, { params }) =>
    remove(ctx, await requireProfileToChange(ctx.db, params.id)),
  ),
  handle(one.getCancellation, async (ctx, { params }) => ({
    cancellation: await findCancellation(ctx, (await requireProfile(ctx.db, params.id)).id),
  })),

  handleInSteps(bulk.validateProfiles, async (caller, { body }) => {
    const items: bulk.Validation[] = [];
    for (const id of new Set(body.profileIds))
      items.push(await caller.transaction((ctx) => validate(ctx, id)));
    return { items };
  }),
  handleInSteps(bulk.transmitProfiles, (caller, { body }) =>
    eachProfile(caller, body.profileIds, async (ctx, { id }) => {
      const expectedTotal = body.expectedTotals.find((seen) => seen.id === id)?.total;
      await sayingWhatItWaitsFor(ctx, id, () => transmit(ctx, id, { ...body, expectedTotal }));
    }),
  ),
  handleInSteps(bulk.archiveProfiles, (caller, { body }) =>
    eachProfile(caller, body.profileIds, archive),
  ),
  handleInSteps(bulk.unarchiveProfiles, (caller, { body }) =>
    eachProfile(caller, body.profileIds, unarchive),
  ),
  handleInSteps(bulk.deleteProfiles, (caller, { body }) =>
    eachProfile(caller, body.profileIds, remove),
  ),
  handleInSteps(bulk.moveProfilesToSite, (caller, { body }) =>
    eachProfile(caller, body.profileIds, (ctx, profile) => moveToSite(ctx, profile, body.siteId)),
  ),

  handleInSteps(bulk.moveProfiles, (caller, { body }) =>
    eachProfile(caller, body.profileIds, (ctx, profile) => move(ctx, profile, body.folderId)),
  ),
  handleInSteps(bulk.highlightProfiles, (caller, { body }) =>
    eachProfile(caller, body.profileIds, (ctx, profile) =>
      highlight(ctx, profile, body.highlighted),
    ),
  ),
];
