import { sql } from 'kysely';
import {
  type FieldRules,
  getProfileConfig,
  type ProfileConfig,
  updateProfileConfig,
} from '../../../contract/accounts/customers/profile-config.ts';
import type { Context } from '../../platform/context.ts';
import type { Db } from '../../platform/db/database.ts';
import { share } from '../../platform/db/remembered.ts';
import { handle, type Route } from '../../platform/http/route.ts';
import { found } from '../../platform/problems.ts';
import { layersOf } from './accounting.ts';

const configRows = share<[customerId: number]>()((db, customerId) =>
  db
    .selectFrom('customerSettings')
    .select(['customerId', 'requiredFields', 'hiddenFields', 'multilayersEnabled'])
    .select(
      sql<string[]>`array(
        select name from positions where customer_id = ${customerId} and not is_retired order by lower(name)
      )`.as('positions'),
    )
    .where('customerId', '=', customerId),
);

export async function requireProfileConfig(db: Db, customerId: number): Promise<ProfileConfig> {
  const [config] = await configRows(db, customerId);
  const { multilayersEnabled, ...rules } = found(config, 'Customer');
  const accountingLayers = (await layersOf(db, customerId))
    .filter(({ enabled, layerNumber }) => (multilayersEnabled ? enabled : layerNumber === 1))
    .map(({ name, codes }) => ({ name, codes: codes.map(({ code }) => code) }));
  return { ...rules, accountingLayers, accountingCodes: accountingLayers[0]?.codes ?? [] };
}

export async function setFieldRules(
  ctx: Context,
  customerId: number,
  { requiredFields, hiddenFields }: FieldRules,
): Promise<void> {
  const rules = {
    requiredFields: [...new Set(requiredFields)],
    hiddenFields: [...new Set(hiddenFields)],
  };
  const settings = await ctx.db
    .updateTable('customerSettings')
    .set(rules)
    .where('customerId', '=', customerId)
    .returning('customerId')
    .executeTakeFirst();
  await ctx.audit('profile-config.changed', { ...found(settings, 'Customer'), details: rules });
}

export const profileConfigRoutes: Route[] = [
  handle(getProfileConfig, ({ db }, { query }) => requireProfileConfig(db, query.customerId)),

  handle(updateProfileConfig, async (ctx, { body }) => {
    await setFieldRules(ctx, body.customerId, body);
    return requireProfileConfig(ctx.db, body.customerId);
  }),
];
