import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { json } from 'node:stream/consumers';
import { createAuthorizeNet } from '../../src/server/adapters/cards/authorize-net.ts';
import { sandboxAccount } from '../../src/server/demo/cards/sandbox-cards.ts';
import { SandboxGateway } from '../../src/server/demo/cards/sandbox-gateway.ts';
import type { Clock } from '../../src/server/platform/clock.ts';

export const CARD_ORIGIN = 'http://pay.localhost';

/** The real adapter, and the sandbox on loopback at its far end. */
export async function startCardGateway(clock: Clock) {
  const sandbox = new SandboxGateway(clock);
  const server = createServer((request, response) => {
    response.setHeader('connection', 'close');
    void json(request).then((body) => response.end(sandbox.answer(body)));
  });
  await once(server.listen(0, '127.0.0.1').unref(), 'listening');
  const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  const cards = createAuthorizeNet(sandboxAccount(url, CARD_ORIGIN), clock);
  return { cards, ledger: sandbox.ledger, close: () => void server.close() };
}
