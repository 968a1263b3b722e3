import { onTestFinished } from 'vitest';
import type { ConnectionInput } from '../../src/contract/integrations/connections/connections.ts';
import { listOrderedServices } from '../../src/contract/orders/orders/orders.ts';
import { getProfile } from '../../src/contract/profiles/profiles/profile.ts';
import { visitorAt } from './applicants.ts';
import { connected } from './connections.ts';
import type { Given } from './given.ts';
import { HIRING_SYSTEMS, type Send, type Stage } from './hiring-systems.ts';
import type { Portal } from './portal.ts';

type Kind = keyof typeof HIRING_SYSTEMS;

/** A customer with a connection to a stand-in of this hiring system. */
export async function hiringWith<K extends Kind>(
  given: Given,
  portal: Portal,
  kind: K,
  overrides: Partial<ConnectionInput> = {},
) {
  const { start, setting } = HIRING_SYSTEMS[kind];
  const system = (await start()) as Awaited<ReturnType<(typeof HIRING_SYSTEMS)[K]['start']>>;
  Object.assign(portal.system.settings, { [setting]: system.url });
  // This runs after the connection is deleted, so no message is left that could go to the real host.
  onTestFinished(() => {
    Object.assign(portal.system.settings, { [setting]: undefined });
    system.close();
  });
  const customer = await given.customer();
  const connection = await connected(given, portal, customer, kind, overrides);
  const send: Send = async (method, url, authorization, payload) => {
    const answer = await portal.http.inject({
      method: method as 'GET',
      url,
      payload,
      headers: { authorization },
    });
    return { status: answer.statusCode, body: answer.json() };
  };
  system.connect(send, connection.key);
  const { admin } = connection;

  async function paramsOf({ id }: Stage) {
    const row = await portal.db
      .selectFrom('hiringRequests')
      .select('profileId')
      .where('publicId', '=', id)
      .executeTakeFirstOrThrow();
    return { id: row.profileId };
  }
  const profileOf = async (stage: Stage) =>
    admin.call(getProfile, { params: await paramsOf(stage) });

  async function sign(stage: Stage) {
    const { emailAddress, applicant } = await profileOf(stage);
    const visitor = await visitorAt(portal, emailAddress!);
    await visitor.fillIn({
      firstName: 'Robin',
      lastName: applicant.lastName,
      birthDate: '1988-04-02',
    });
    await visitor.sign(`Robin ${applicant.lastName}`);
  }

  /** Clears every open order, except that the county's finds a theft if asked to. */
  async function finish(stage: Stage, isFound = false) {
    const { items } = await admin.call(listOrderedServices, {
      params: { profileId: (await paramsOf(stage)).id },
    });
    for (const { serviceNumber, orders } of items.flatMap(({ services }) => services))
      for (const order of orders)
        await (isFound && serviceNumber === 'COUNTY'
          ? given.result(order, 'Finding', 'Petty theft')
          : given.result(order));
  }

  return {
    ...connection,
    customer,
    system,
    paramsOf,
    profileOf,
    sign,
    finish,
    started: async (name = 'Basic', options = {}) =>
      system.start(await system.requestFor(name, options)),
    /** What the recruiter sees once every message has been tried. */
    seen: (stage: Stage) => connection.settle().then(() => stage),
    profiles: () =>
      portal.db
        .selectFrom('profiles')
        .selectAll()
        .where('customerId', '=', customer.id)
        .orderBy('id')
        .execute(),
  };
}
