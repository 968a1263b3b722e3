import { createConnection } from '../../contract/integrations/connections/connections.ts';
import { offeredPermissions } from '../../contract/integrations/connections/definition.ts';
import { definitionOf } from '../../contract/integrations/connectors.ts';
import { asConnection, logCall, requireConnection } from '../integrations/connections/index.ts';
import { choicesOf, type HiringConnection, startRequest } from '../integrations/hiring/index.ts';
import type { Context } from '../platform/context.ts';
import { found } from '../platform/problems.ts';
import type { Cast } from './cast.ts';

const SAMPLES = [
  {
    kind: 'Greenhouse',
    person: ['Marisol', 'Achterberg'],
    stage: 'https://greenhouse.example/integrations/testing_partners/take_home_tests/40211',
    applicationId: '88104512',
    calls: [
      ['GET', '/list_tests'],
      ['POST', '/send_test'],
    ],
  },
  {
    kind: 'Ashby',
    person: ['Tobias', 'Wrenfield'],
    stage: '6f1c2b7e-52d4-4a0b-9c33-1d8e7a4f90b2',
    applicationId: '6f1c2b7e-52d4-4a0b-9c33-1d8e7a4f90b2',
    calls: [
      ['POST', '/assessment.list'],
      ['POST', '/assessment.start'],
    ],
  },
] as const;

/** Each has one open invitation. Their statuses go to the demo's own receiver. */
export async function addHiringConnections(ctx: Context, { clients, admin }: Cast): Promise<void> {
  const { customer, company } = found(clients[0], 'Customer');
  const asAdmin = { ...ctx, actor: admin };
  for (const { kind, person, stage, applicationId, calls } of SAMPLES) {
    const definition = definitionOf(kind);
    const { id, accountId } = await asAdmin.call(createConnection, {
      body: {
        customerId: customer.id,
        kind,
        name: `Sample ${kind}`,
        permissions: offeredPermissions(definition),
        certifies: true,
        settings: { jobLocation: company.towns[0], apiKey: 'sample-key' },
      },
    });
    await asConnection(ctx, await requireConnection(ctx.db, id), async (acting, open) => {
      const connection = open as HiringConnection;
      const choices = await choicesOf(acting, connection, { namesJob: false });
      await startRequest(acting, connection, {
        stage,
        applicationId,
        choiceId: choices.find(({ position }) => position)?.id ?? '',
        firstName: person[0],
        lastName: person[1],
        email: `${person.join('.').toLowerCase()}@example.com`,
        senders: ['user@example.com'],
      });
    });
    for (const [place, [method, path]] of calls.entries())
      await logCall(ctx, {
        accountId,
        method,
        route: definition.basePath + path,
        status: 200,
        code: null,
        fields: [],
        milliseconds: 12 + 55 * place,
      });
  }
}
