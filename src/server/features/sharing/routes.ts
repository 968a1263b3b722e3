import { printProfile } from '../../../contract/profiles/actions.ts';
import { renderPdf } from '../../exports/render.ts';
import { handleInSteps, type Route } from '../../platform/http/route.ts';
import { composeReport } from '../findings/index.ts';
import { requireAction, requireProfile } from '../profiles/index.ts';

export const routes: Route[] = [
  handleInSteps(printProfile, async (caller, { params }) => {
    const { document, profileNumber } = await caller.transaction(async (ctx) => {
      const profile = await requireProfile(ctx.db, params.id);
      requireAction('Print', profile, ctx);
      await ctx.audit('profile.printed', { profile });
      return { document: await composeReport(ctx, profile), profileNumber: profile.profileNumber };
    });
    return renderPdf(document, `report-${profileNumber}`);
  }),
];
