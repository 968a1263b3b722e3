import { type RawBuilder, sql } from 'kysely';
import { LONGEST_PERIOD_DAYS } from '../../../contract/activity/margins/margins.ts';
import { addDays, after, before } from '../../platform/clock.ts';
import { invalidField } from '../../platform/problems.ts';

export interface ReportPeriod {
  readonly From: string;
  readonly To: string;
}

export function requirePeriod({ From, To }: ReportPeriod): void {
  if (To > '2999') throw invalidField('To', 'This date is too far ahead');
  if (To < From) throw invalidField('To', 'The period ends before it begins');
  if (From < addDays(To, -LONGEST_PERIOD_DAYS))
    throw invalidField('From', `Choose a period of at most ${LONGEST_PERIOD_DAYS} days`);
}

/** Whether an instant falls on one of the days. Its first two tests can use an index. */
export const isWithin = (
  column: string,
  { From, To }: ReportPeriod,
  zone: unknown,
): RawBuilder<boolean> =>
  sql`(${sql.ref(column)} >= ${before(From, { days: 1 })}::timestamptz
    and ${sql.ref(column)} < ${after(To, { days: 2 })}::timestamptz
    and (${sql.ref(column)} at time zone ${zone})::date between ${From} and ${To})`;
