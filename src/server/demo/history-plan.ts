import { ResultEntry } from '../../contract/orders/checks/entry.ts';
import type { OrderField } from '../../contract/orders/orders/orders.ts';
import type { NewProfile } from '../../contract/profiles/profiles/create.ts';
import { fullName } from '../../contract/profiles/profiles/names.ts';
import { catalogFor, type Offer, offerOf } from '../catalog/services/index.ts';
import type { Result } from '../orders/orders/index.ts';
import { after, before } from '../platform/clock.ts';
import type { Actor, Context } from '../platform/context.ts';
import type { Cast, Client } from './cast.ts';
import type { Dice } from './dice.ts';
import { inventFields, inventPerson } from './people.ts';
import { inventResult } from './sample-results.ts';
import { SANDBOX_SERVICES } from './sandbox-vendor.ts';

export interface PlannedOrder extends Result {
  readonly entry: ResultEntry;
  readonly offer: Offer;
  readonly within?: { readonly offer: Offer; readonly includedOrders: number };
  readonly fields: OrderField[];
  readonly completedAt: string;
}

/** One finished screening, before anything is written. */
export interface Plan {
  readonly client: Client;
  readonly recruiter: Actor;
  readonly person: NewProfile;
  readonly enteredAt: string;
  readonly transmittedAt: string;
  readonly packages: readonly Offer[];
  readonly orders: readonly PlannedOrder[];
}

/** A weekday, in office hours across the country, between ten days and a year ago. */
function officeMoment(dice: Dice, now: string): string {
  const day = before(now, { days: dice.between(12, 365) }).slice(0, 10);
  const isWeekend = [0, 6].includes(new Date(day).getUTCDay());
  return isWeekend
    ? officeMoment(dice, now)
    : after(`${day}T15:00:00Z`, { minutes: dice.between(0, 420) });
}

function planOne(
  dice: Dice,
  when: () => string,
  client: Client,
  catalog: ReadonlyMap<number, Offer>,
): Plan {
  const person = inventPerson(dice, client.company, client.customer.id);
  const enteredAt = when();
  const transmittedAt = after(enteredAt, { minutes: dice.between(2, 40) });
  const numbers = dice.pick(client.company.usualOrders);
  const chosen = [...catalog.values()].filter(({ serviceNumber }) =>
    numbers.includes(serviceNumber),
  );

  function planOrder(offer: Offer, within?: PlannedOrder['within']): PlannedOrder {
    const values = inventFields(dice, offer.fields, person);
    const minutes =
      offer.serviceNumber in SANDBOX_SERVICES ? 1 : dice.between(90, offer.turnaroundDays * 1700);
    return {
      offer,
      within,
      fields: offer.fields.flatMap((field) => {
        const value = values[field.name];
        return value ? [{ ...field, value }] : [];
      }),
      ...inventResult(dice, offer, {
        fields: Object.fromEntries(
          Object.entries(values).map(([name, value]) => [name, value ?? undefined]),
        ),
        name: fullName(person.applicant),
        birthDate: person.applicant.birthDate,
        addresses: person.applicant.addresses,
        today: enteredAt.slice(0, 10),
      }),
      completedAt: after(transmittedAt, { minutes }),
    };
  }

  const orders = chosen.flatMap((offer) =>
    offer.type === 'Package'
      ? offer.parts.map(({ serviceId, includedOrders }) =>
          planOrder(offerOf(catalog, serviceId), { offer, includedOrders }),
        )
      : planOrder(offer),
  );
  const packages = chosen.filter(({ type }) => type === 'Package');
  return {
    client,
    recruiter: dice.pick(client.recruiters),
    person,
    enteredAt,
    transmittedAt,
    packages,
    orders,
  };
}

/** A year of finished work for every customer, oldest first. */
export async function planHistory(ctx: Context, dice: Dice, { clients }: Cast): Promise<Plan[]> {
  const plans: Plan[] = [];
  for (const client of clients) {
    const catalog = await catalogFor(ctx.db, client.customer.id);
    const length = client.company.finishedProfiles;
    plans.push(
      ...Array.from({ length }, () =>
        planOne(dice, () => officeMoment(dice, ctx.now), client, catalog),
      ),
    );
  }
  return plans.toSorted((one, other) => one.enteredAt.localeCompare(other.enteredAt));
}

export const planAt = async (
  ctx: Context,
  dice: Dice,
  client: Client,
  enteredAt: string,
): Promise<Plan> =>
  planOne(dice, () => enteredAt, client, await catalogFor(ctx.db, client.customer.id));
