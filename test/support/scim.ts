import { CUSTOMER_PERMISSIONS } from '../../src/contract/platform/permissions.ts';
import * as calls from '../../src/contract/integrations/scim/directory.ts';
import type { Customer } from '../../src/server/accounts/customers/index.ts';
import { findUser } from '../../src/server/accounts/user-directory/index.ts';
import { connected } from './connections.ts';
import type { Given } from './given.ts';
import type { Portal } from './portal.ts';
import { unique } from './unique.ts';

export const patchOf = (...Operations: object[]) => ({
  schemas: ['urn:ietf:params:scim:api:messages:2.0:PatchOp'],
  Operations,
});

export const scimPerson = (userName = `${unique()}@example.com`) => ({
  schemas: ['urn:ietf:params:scim:schemas:core:2.0:User'],
  userName,
  name: { givenName: 'Noor', familyName: 'Castellan' },
  emails: [{ primary: true, value: userName, type: 'work' }],
  active: true,
});

export const EVERYTHING: calls.GroupAccess = {
  role: 'CustomerAdmin',
  permissions: [...CUSTOMER_PERMISSIONS],
  sees: 'All',
  siteIds: [],
};

/** A SCIM connection, and a directory that calls it. */
export async function directoryFor(given: Given, portal: Portal, customer: Customer) {
  const connection = await connected(given, portal, customer, 'Scim');
  const { admin, params, key } = connection;

  async function send(
    method: 'GET' | 'POST' | 'PUT' | 'PATCH' | 'DELETE',
    path: string,
    body?: object,
  ) {
    const answer = await portal.http.inject({
      method,
      url: `/scim-api/v2${path}`,
      headers: {
        authorization: `Bearer ${key}`,
        'content-type': 'application/scim+json; charset=utf-8',
      },
      payload: body && JSON.stringify(body),
    });
    return {
      status: answer.statusCode,
      type: answer.headers['content-type'],
      location: answer.headers.location,
      body: answer.body ? answer.json() : undefined,
    };
  }
  const patch = (path: string, ...operations: object[]) =>
    send('PATCH', path, patchOf(...operations));

  async function group(members: number[] = [], access?: calls.GroupAccess) {
    const displayName = unique();
    const { body } = await send('POST', '/Groups', {
      displayName,
      members: members.map((id) => ({ value: String(id) })),
    });
    const { items } = await admin.call(calls.listDirectoryGroups, { params, query: {} });
    const ids = { ...params, groupId: items.find(({ name }) => name === displayName)!.id };
    const map = (to: calls.GroupAccess | null, by: Pick<typeof admin, 'call'> = admin) =>
      by.call(calls.mapDirectoryGroup, { params: ids, body: { access: to } });
    if (access) await map(access);
    const path = `/Groups/${body.id}`;
    return {
      id: body.id as string,
      params: ids,
      path,
      map,
      add: (id: number) =>
        patch(path, { op: 'add', path: 'members', value: [{ value: String(id) }] }),
      remove: (id: number) => patch(path, { op: 'remove', path: `members[value eq "${id}"]` }),
    };
  }

  return {
    ...connection,
    send,
    patch,
    group,
    find: async (type: string, filter: string) =>
      (await send('GET', `/${type}?filter=${encodeURIComponent(filter)}`)).body,
    hire: async (email?: string) =>
      Number((await send('POST', '/Users', scimPerson(email))).body.id),
    setActive: (id: number, active: boolean) =>
      patch(`/Users/${id}`, { op: 'replace', value: { active } }),
    stored: async (id: number) => (await findUser(portal.db, id))!,
  };
}
