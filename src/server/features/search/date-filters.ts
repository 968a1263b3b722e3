import { sql } from 'kysely';
import { DateTime } from 'luxon';
import { daysOf } from '../../../contract/date-ranges.ts';
import { dayOf } from '../../../contract/dates.ts';
import type { ProfileFilter } from '../../../contract/profiles/list.ts';
import type { Context } from '../../platform/context.ts';
import { invalidField } from '../../platform/problems.ts';
import { requireFirm } from '../firm/index.ts';
import type { Condition } from './text-filters.ts';

const COLUMNS = [
  ['Entered', 'profiles.enteredAt'],
  ['Completed', 'profiles.completedKey'],
] as const;

/** One customer's days are in its own time zone; several customers' are in the firm's. */
async function timeZoneOf({ db }: Context, customerIds: readonly number[] | null): Promise<string> {
  const settings =
    customerIds?.length === 1
      ? await db
          .selectFrom('customerSettings')
          .select('timeZone')
          .where('customerId', 'in', customerIds)
          .executeTakeFirst()
      : undefined;
  return (settings ?? (await requireFirm(db))).timeZone;
}

export async function dateConditions(
  ctx: Context,
  filter: ProfileFilter,
  customerIds: readonly number[] | null,
): Promise<Condition[]> {
  const conditions: Condition[] = [];
  for (const [field, column] of COLUMNS) {
    const key = `Filter.${field}DateRange` as const;
    const preset = filter[`${key}.Preset`];
    const given = { start: filter[`${key}.Start`], end: filter[`${key}.End`] };
    if (!preset && !given.start && !given.end) continue;
    if (preset && (given.start ?? given.end))
      throw invalidField(`${key}.Preset`, 'Give a preset or dates, not both');
    if (given.start && given.end && given.end < given.start) {
      throw invalidField(`${key}.End`, 'Date To must not be earlier than Date From');
    }
    const zone = await timeZoneOf(ctx, customerIds);
    const { start = '1900-01-01', end } = preset ? daysOf(preset, dayOf(ctx.now, zone)) : given;
    const midnight = (day: string, days: number): Date =>
      DateTime.fromISO(day, { zone }).plus({ days }).startOf('day').toJSDate();
    conditions.push(sql`${sql.ref(column)} >= ${midnight(start, 0)}`);
    if (end) conditions.push(sql`${sql.ref(column)} < ${midnight(end, 1)}`);
  }
  return conditions;
}
