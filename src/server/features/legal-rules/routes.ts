import {
  getRulePack,
  overrideRule,
  restoreRule,
  setReviewSample,
} from '../../../contract/legal-rules.ts';
import { handle, type Route } from '../../platform/http/route.ts';
import { found } from '../../platform/problems.ts';
import { reportingRules, reviewSamplePercent, storeReviewSample } from './queries.ts';
import { PACK_DATE, RULE_PACK } from './rule-pack.ts';

const requireRuleId = (id: string): string =>
  found(
    RULE_PACK.find((rule) => rule.id === id),
    'Rule',
  ).id;

export const routes: Route[] = [
  handle(getRulePack, async ({ db }) => ({
    asOf: PACK_DATE,
    items: await reportingRules(db),
    reviewSamplePercent: await reviewSamplePercent(db),
  })),

  handle(overrideRule, async (ctx, { params, body: { reason, ...terms } }) => {
    const ruleId = requireRuleId(params.id);
    const override = {
      terms: JSON.stringify(terms),
      reason,
      overriddenBy: ctx.actor.id,
      overriddenAt: ctx.now,
    };
    await ctx.db
      .insertInto('ruleOverrides')
      .values({ ruleId, ...override })
      .onConflict((conflict) => conflict.column('ruleId').doUpdateSet(override))
      .execute();
    await ctx.audit('rule.overridden', { details: { ruleId, ...terms } });
  }),

  handle(restoreRule, async (ctx, { params }) => {
    const ruleId = requireRuleId(params.id);
    await ctx.db.deleteFrom('ruleOverrides').where('ruleId', '=', ruleId).execute();
    await ctx.audit('rule.restored', { details: { ruleId } });
  }),

  handle(setReviewSample, async (ctx, { body }) => {
    await storeReviewSample(ctx.db, body.reviewSamplePercent);
    await ctx.audit('review-sample.changed', { details: body });
  }),
];
