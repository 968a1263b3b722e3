import { ResultEntry } from '../../contract/fulfilment.ts';
import type { FoundRecord } from '../../contract/records.ts';
import { finish, take } from '../features/fulfilment/index.ts';
import { transmit } from '../features/lifecycle/index.ts';
import { addServicesTo, recordProgress } from '../features/orders/index.ts';
import { insertProfiles } from '../features/profiles/index.ts';
import { after, before } from '../platform/clock.ts';
import type { Context } from '../platform/context.ts';
import { found } from '../platform/problems.ts';
import type { Cast } from './cast.ts';
import type { Dice } from './dice.ts';
import { inventPerson } from './people.ts';
import { sampleRecord } from './sample-results.ts';

interface GateCase {
  readonly yearsAgo: number;
  readonly record?: Partial<FoundRecord>;
  readonly hasEmail?: false;
}

const CASES: readonly GateCase[] = [
  // Withheld as too old for Sacramento; withheld as a namesake; released with a notice to post.
  { yearsAgo: 8 },
  { yearsAgo: 2, record: { birthDateOnRecord: '1949-06-11' } },
  { yearsAgo: 3, hasEmail: false },
  // Waiting for review.
  { yearsAgo: 2, record: { matchedOn: [] } },
  { yearsAgo: 1, record: { birthDateOnRecord: null } },
];

/** One search for each way in which the release gate can rule. */
export async function addGateCases(ctx: Context, dice: Dice, cast: Cast): Promise<void> {
  const { company, customer, recruiters } = found(cast.clients[2], 'Customer');
  const inCalifornia = { ...company, towns: company.towns.slice(0, 1) };
  for (const [place, { yearsAgo, record, hasEmail }] of CASES.entries()) {
    const ordering = {
      ...ctx,
      actor: dice.pick(recruiters),
      now: before(ctx.now, { hours: 60 - place * 11 }),
    };
    const person = inventPerson(dice, inCalifornia, customer.id);
    const [inserted] = await insertProfiles(ordering, [
      hasEmail === false ? { ...person, emailAddress: null } : person,
    ]);
    const profile = found(inserted, 'Profile');
    await addServicesTo(ordering, profile, ['FEDERAL']);
    const { basket } = await recordProgress(ordering, profile);
    await transmit(ordering, profile.id);

    const researching = { ...ctx, actor: cast.researcher, now: after(ordering.now, { hours: 5 }) };
    const { id } = found(basket[0]?.orders[0], 'Order');
    const base = sampleRecord(
      { name: profile.name, birthDate: person.applicant.birthDate },
      ctx.now,
      yearsAgo,
    );
    const entry = ResultEntry.parse({
      outcome: 'Finding',
      records: [{ ...base, court: 'Sample District Court', ...record }],
    });
    await take(researching, id);
    await finish(researching, id, { ...entry, researcherNote: null });
  }
}
