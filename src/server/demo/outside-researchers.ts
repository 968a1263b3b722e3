import type { FieldValues } from '../../contract/catalog/services/service-fields.ts';
import { USUAL_YEARS } from '../../contract/orders/checks/court.ts';
import { NewEntry } from '../../contract/orders/checks/entry.ts';
import { FoundRecord } from '../../contract/orders/orders/records.ts';
import { NewProfile } from '../../contract/profiles/profiles/create.ts';
import { ResearchResult } from '../../contract/screening/outside-research/research.ts';
import { proposeFactor } from '../accounts/auth/index.ts';
import { insertUser } from '../accounts/user-directory/index.ts';
import { findCounterpart } from '../catalog/vendors/index.ts';
import { addOrderTo, addServicesTo, loadBasket, recordProgress } from '../orders/orders/index.ts';
import { after, before } from '../platform/clock.ts';
import type { Actor, Context, UserContext } from '../platform/context.ts';
import { found } from '../platform/problems.ts';
import { actingAs } from '../platform/user-scope.ts';
import { insertProfiles, type ProfileRow } from '../profiles/profiles/index.ts';
import { assignedOrders, handIn } from '../screening/outside-research/index.ts';
import { engageNext } from '../screening/suppliers/index.ts';
import { finish, sendBack, take } from '../screening/work-queue/index.ts';
import { transmit } from '../screening/workflow/index.ts';
import type { DemoAccount } from './access.ts';
import { type Cast, givePassword } from './cast.ts';
import { Dice } from './dice.ts';
import { inventPerson } from './people.ts';
import { sampleRecord } from './sample-results.ts';
import { RESEARCHERS } from './supply.ts';

const PEOPLE = [
  {
    state: 'OH',
    client: 0,
    person: { email: 'buckeye@example.com', firstName: 'Dale', lastName: 'Hostetler' },
    phone: '+12025550161',
    counties: ['Franklin', 'Franklin', 'Franklin', 'Montgomery', 'Montgomery'],
  },
  {
    state: 'CO',
    client: 3,
    person: { email: 'frontrange@example.com', firstName: 'Inés', lastName: 'Trujillo' },
    phone: '+12025550162',
    counties: ['Denver', 'Denver', 'Boulder'],
  },
] as const;

/** The second factor is a phone, whose texts land in the demo's mailbox. */
async function addPerson(
  ctx: Context,
  { state, person, phone }: (typeof PEOPLE)[number],
): Promise<Actor> {
  const supplier = found(await findCounterpart(ctx, { name: RESEARCHERS[state] }), 'Supplier');
  const user = await insertUser(ctx, {
    ...person,
    role: 'OutsideResearcher',
    status: 'Active',
    vendorId: supplier.id,
    customerIds: [],
  });
  const { id } = await proposeFactor(ctx, user.id, 'sms', phone);
  await ctx.db.updateTable('factors').set({ isActive: true }).where('id', '=', id).execute();
  return { ...user, grantId: null };
}

async function orderSearch(
  ctx: UserContext,
  person: NewProfile,
  serviceNumber: string,
  fields?: FieldValues,
): Promise<{ profile: ProfileRow; orderId: number }> {
  const profile = found((await insertProfiles(ctx, [person]))[0], 'Profile');
  await addServicesTo(ctx, profile, [serviceNumber]);
  const item = found((await loadBasket(ctx.db, profile))[0], 'Service');
  if (fields) await addOrderTo(ctx, profile, item, fields);
  const { basket } = await recordProgress(ctx, profile);
  await transmit(ctx, profile.id);
  return { profile, orderId: found(basket[0]?.orders[0], 'Order').id };
}

const recordOn = ({ name }: ProfileRow, { applicant }: NewProfile, now: string): FoundRecord => ({
  ...sampleRecord({ name, birthDate: applicant.birthDate }, now, 2),
  courtState: 'OH',
  matchedOn: [],
});

/** A database's hit in Ohio, which opens a search at its court. */
async function addLead(ctx: UserContext, cast: Cast, person: NewProfile): Promise<void> {
  const { profile, orderId } = await orderSearch(ctx, person, 'NATIONAL');
  const records = [{ ...recordOn(profile, person, ctx.now), courtCounty: 'Franklin' }];
  const entry = NewEntry.parse({ outcome: 'Finding', records, details: { kind: 'Database' } });
  const researching = { ...ctx, actor: cast.researcher };
  await take(researching, orderId);
  await finish(researching, orderId, { ...entry, researcherNote: null });
  for (const { orders } of await loadBasket(ctx.db, profile))
    for (const { id } of orders) await engageNext({ ...ctx, actor: null }, id);
}

async function addSentBack(
  ctx: UserContext,
  cast: Cast,
  runner: Actor,
  person: NewProfile,
): Promise<void> {
  const { profile, orderId } = await orderSearch(ctx, person, 'COUNTY', {
    state: 'OH',
    county: 'Hamilton',
  });
  await engageNext({ ...ctx, actor: null }, orderId);
  const result = ResearchResult.parse({
    outcome: 'Finding',
    details: { court: 'Sample County Court', yearsSearched: USUAL_YEARS },
    records: [recordOn(profile, person, ctx.now)],
  });
  await actingAs({ ...ctx, now: after(ctx.now, { hours: 3 }) }, runner, async (theirs) => {
    const assigned = (await assignedOrders(theirs)).find((one) => one.orderId === orderId);
    await handIn(theirs, found(assigned, 'Order').id, () => ({ is: 'Result', result }));
  });
  const note =
    'Only the name and birth date match so far. Please pull the file and compare the last four digits of the SSN.';
  await sendBack({ ...ctx, actor: cast.owner, now: after(ctx.now, { hours: 4 }) }, orderId, note);
}

/** A person for each outside researcher, with open orders. It gives their sign-ins. */
export async function addOutsideResearchers(
  ctx: Context,
  dice: Dice,
  cast: Cast,
): Promise<DemoAccount[]> {
  const accounts: DemoAccount[] = [];
  for (const sample of PEOPLE) {
    const { state, counties } = sample;
    const runner = await addPerson({ ...ctx, now: before(ctx.now, { days: 370 }) }, sample);
    const password = await givePassword(ctx, runner.id);
    accounts.push({
      login: runner.login,
      password,
      role: runner.role,
      apiKey: null,
      customerIds: [],
    });

    const { company, customer, recruiters } = found(cast.clients[sample.client], 'Customer');
    const local = { ...company, towns: company.towns.filter((town) => town.state === state) };
    const invent = (): NewProfile => inventPerson(dice, local, customer.id);
    const ordering = (hours: number): UserContext => ({
      ...ctx,
      actor: found(recruiters[0], 'User'),
      now: before(ctx.now, { hours }),
    });
    for (const [place, county] of counties.entries()) {
      const then = ordering(50 - place * 11);
      const { orderId } = await orderSearch(then, invent(), 'COUNTY', { state, county });
      await engageNext({ ...then, actor: null }, orderId);
    }
    if (state !== 'OH') continue;
    await addLead(ordering(20), cast, invent());
    await addSentBack(ordering(30), cast, runner, invent());
  }
  return accounts;
}
