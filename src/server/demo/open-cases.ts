import { NewProfile } from '../../contract/profiles/profiles/create.ts';
import type { Offer } from '../catalog/services/index.ts';
import { addOrderTo, addServicesTo, loadBasket, recordProgress } from '../orders/orders/index.ts';
import { after, before } from '../platform/clock.ts';
import type { Context, UserContext } from '../platform/context.ts';
import { insertProfiles, type ProfileRow } from '../profiles/profiles/index.ts';
import { engageNext } from '../screening/suppliers/index.ts';
import { askedIn } from '../screening/verifications/index.ts';
import {
  endVendorOrder,
  finish,
  loadOrderContext,
  submitEntry,
  take,
} from '../screening/work-queue/index.ts';
import { transmit } from '../screening/workflow/index.ts';
import type { Cast, Client } from './cast.ts';
import type { Dice } from './dice.ts';
import { inventFields, inventPerson } from './people.ts';
import { inventEntry } from './sample-results.ts';
import { SANDBOX_SERVICES } from './sandbox-vendor.ts';

type Stage = 'Bare' | 'Ready' | 'Waiting' | 'Taken' | 'Finished';

/** From the oldest case to the newest. */
const STAGES: readonly Stage[] = [
  'Finished',
  'Finished',
  'Bare',
  'Finished',
  'Taken',
  'Finished',
  'Ready',
  'Waiting',
  'Taken',
  'Waiting',
];

/** Names that test every font and form: accents, other scripts, and a person with one name. */
const SHOWCASE = [
  { firstName: 'Thị Hương', middleName: null, lastName: 'Nguyễn' },
  { firstName: 'Łukasz', middleName: null, lastName: 'Żółtowski' },
  { firstName: 'Иван', middleName: 'Петрович', lastName: 'Соколов' },
  { firstName: '明', middleName: null, lastName: '李' },
  { firstName: null, middleName: null, lastName: 'Wulandari' },
];

async function order(
  ctx: UserContext,
  dice: Dice,
  profile: ProfileRow,
  input: NewProfile,
  serviceNumbers: readonly string[],
): Promise<void> {
  await addServicesTo(ctx, profile, serviceNumbers);
  for (const item of await loadBasket(ctx.db, profile)) {
    const { fields } = item.offer;
    if (fields.length > 0) await addOrderTo(ctx, profile, item, inventFields(dice, fields, input));
  }
  await recordProgress(ctx, profile);
}

const isBySandbox = ({ offer }: { offer: Offer }): boolean =>
  offer.serviceNumber in SANDBOX_SERVICES;

async function work(
  ctx: Context,
  dice: Dice,
  cast: Cast,
  profile: ProfileRow,
  stage: Stage,
): Promise<void> {
  const basket = await loadBasket(ctx.db, profile);
  const researching = {
    ...ctx,
    now: after(ctx.now, { hours: 2 }),
    actor: dice.pick([cast.researcher, cast.owner]),
  };
  const vendorsFirst = basket.toSorted(
    (one, other) => Number(isBySandbox(other)) - Number(isBySandbox(one)),
  );
  for (const { offer, orders } of vendorsFirst) {
    for (const open of orders) {
      const context = await loadOrderContext(ctx, open);
      const entry = inventEntry(
        dice,
        offer,
        { ...context.subject, ...context.subject.identifiers, fields: askedIn(context) },
        ctx.now,
      );
      if (isBySandbox({ offer })) {
        await engageNext(ctx, open.id);
        await submitEntry({ ...ctx, actor: null }, context, entry);
        await endVendorOrder(ctx, open, 'Answered');
      } else if (stage !== 'Waiting') {
        await take(researching, open.id);
        if (stage === 'Finished')
          await finish(researching, open.id, { ...entry, researcherNote: null });
      }
    }
  }
}

async function openCase(
  ctx: UserContext,
  dice: Dice,
  cast: Cast,
  input: NewProfile,
  serviceNumbers: readonly string[],
  stage: Stage,
): Promise<void> {
  const [profile] = await insertProfiles(ctx, [input]);
  if (!profile || stage === 'Bare') return;
  await order(ctx, dice, profile, input, serviceNumbers);
  if (stage === 'Ready') return;
  const certifying = { ...ctx, now: after(ctx.now, { minutes: 4 }) };
  await transmit(certifying, profile.id, { certifiesInterviews: true });
  await work({ ...ctx, now: after(ctx.now, { minutes: 5 }) }, dice, cast, profile, stage);
}

/** The last week's work for one customer, through the same operations that the API runs. */
export async function addOpenCases(
  ctx: Context,
  dice: Dice,
  cast: Cast,
  client: Client,
): Promise<void> {
  const { company, customer, recruiters } = client;
  const isFirst = client === cast.clients[0];
  const recruiting = (hoursAgo: number): UserContext => ({
    ...ctx,
    actor: dice.pick(recruiters),
    now: before(ctx.now, { hours: hoursAgo, minutes: dice.between(0, 59) }),
  });

  const business = NewProfile.parse({
    customerId: customer.id,
    isBusiness: true,
    applicant: {
      businessName: `${company.towns[0]?.city} Facility Services LLC`,
      dbas: ['Brightside Cleaning'],
      jobLocation: company.towns[0],
    },
  });
  await openCase(
    recruiting(170),
    dice,
    cast,
    business,
    ['BUSINESS'],
    isFirst ? 'Waiting' : 'Finished',
  );

  for (const [index, stage] of STAGES.entries()) {
    const person = inventPerson(dice, company, customer.id, isFirst ? SHOWCASE[index] : {});
    const hoursAgo = 3 + (STAGES.length - 1 - index) * 16 + dice.between(0, 9);
    await openCase(recruiting(hoursAgo), dice, cast, person, dice.pick(company.usualOrders), stage);
  }
}
