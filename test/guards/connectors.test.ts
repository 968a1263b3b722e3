import { ConnectorKind, definitionOf } from '../../src/contract/integrations/connectors.ts';
import { isPermitted } from '../../src/contract/platform/endpoint.ts';
import { listProfiles } from '../../src/contract/profiles/search/list.ts';
import type { ForeignApi, ForeignRoute } from '../../src/server/platform/http/foreign-api.ts';
import { clientOf } from '../support/client.ts';
import { connected } from '../support/connections.ts';
import { expect, test } from '../support/fixtures.ts';
import type { Portal } from '../support/portal.ts';

const nameOf = (api: ForeignApi, { method, path }: ForeignRoute) =>
  `${method} ${api.prefix}${path}`;

function send(
  portal: Portal,
  api: ForeignApi,
  route: ForeignRoute,
  key: string,
  { id = '1', payload = '', type = '' } = {},
) {
  const basic = `Basic ${Buffer.from(`${key}:`).toString('base64')}`;
  const authorization = api.keyOf({ authorization: basic }) === key ? basic : `Bearer ${key}`;
  return portal.http.inject({
    method: route.method,
    url: api.prefix + route.path.replaceAll(/\{\w+\}|\*/g, id),
    headers: { authorization, ...(type && { 'content-type': type }) },
    payload: route.method === 'GET' ? undefined : payload,
  });
}

test("a connector's calls take only the key of a working connection of its own kind", async ({
  portal,
  given,
}) => {
  const customer = await given.customer();
  const keys = new Map<string, string>();
  for (const kind of ConnectorKind.options)
    keys.set(kind, (await connected(given, portal, customer, kind)).key);

  for (const [kind, key] of keys) {
    const { statusCode } = await clientOf(portal, key).send(listProfiles);
    expect(statusCode, kind).toBe(kind === 'Api' ? 200 : 401);
  }
  for (const api of portal.foreignApis) {
    const kind = ConnectorKind.parse(api.serviceKind);
    const paused = await connected(given, portal, await given.customer(), kind, {
      isActive: false,
    });
    const others = [...keys].flatMap(([other, key]) => (other === kind ? [] : key));
    for (const route of api.routes) {
      for (const key of ['', 'made-up', paused.key, paused.admin.token!, ...others])
        expect((await send(portal, api, route, key)).statusCode, nameOf(api, route)).toBe(401);
    }
  }
});

test("a connector's calls refuse a connection that lacks their permission", async ({
  portal,
  given,
}) => {
  for (const api of portal.foreignApis) {
    const kind = ConnectorKind.parse(api.serviceKind);
    const { role, permissions } = definitionOf(kind);
    const least = { permissions: [...permissions.needed] };
    const { key } = await connected(given, portal, await given.customer(), kind, least);
    for (const route of api.routes.filter(({ access }) => !isPermitted(access, { role, ...least })))
      expect((await send(portal, api, route, key)).statusCode, nameOf(api, route)).toBe(403);
  }
});

const BAD_IDS = ['0', '99999999999999999999', '%00', 'f'.repeat(24)];
const BAD_BODIES = [
  '',
  '{',
  '[]',
  'null',
  '{"id":"\\u0000"}',
  'a[=%&a[][b]=1&a=2',
  `${'['.repeat(50)}${']'.repeat(50)}`,
];

test('bad input to a connector never causes a server error', async ({ portal, given }) => {
  for (const api of portal.foreignApis) {
    const { key } = await connected(
      given,
      portal,
      await given.customer(),
      ConnectorKind.parse(api.serviceKind),
    );
    const bodies = [...Object.keys(api.bodyFormats), 'image/png'].flatMap((type) =>
      BAD_BODIES.map((payload) => ({ type, payload })),
    );
    for (const route of api.routes) {
      const requests = [
        ...(route.path.includes('{') ? BAD_IDS.map((id) => ({ id })) : []),
        ...(route.body ? bodies : [{}]),
      ];
      for (const request of requests) {
        const { statusCode } = await send(portal, api, route, key, request);
        expect(statusCode, `${nameOf(api, route)} ${JSON.stringify(request)}`).toBeLessThan(500);
      }
    }
  }
});
