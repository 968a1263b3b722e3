import type { FastifyInstance } from 'fastify';
import {
  type AuthorizeNetAccount,
  createAuthorizeNet,
} from '../../adapters/cards/authorize-net.ts';
import type { CardGateway } from '../../adapters/cards/gateway.ts';
import type { Clock } from '../../platform/clock.ts';
import { SANDBOX_FORM_SCRIPT } from './sandbox-form.ts';
import { SANDBOX_ACCOUNT, SandboxGateway } from './sandbox-gateway.ts';

const API_PATH = '/demo-api/v1/sandbox-cards/request.api';
const SCRIPT_PATH = '/demo-api/v1/sandbox-cards/AcceptUI.js';

export const sandboxAccount = (url: string, origin: string): AuthorizeNetAccount => ({
  url,
  transactionKey: SANDBOX_ACCOUNT.transactionKey,
  form: {
    origin,
    scriptUrl: origin + SCRIPT_PATH,
    sources: "'self'",
    apiLoginId: SANDBOX_ACCOUNT.name,
    clientKey: 'sandbox-client-key',
  },
});

/** The real adapter, pointed at the sandbox. Browsers take any name under localhost as loopback. */
export function sandboxCards(publicUrl: string, clock: Clock, formUrl?: string): CardGateway {
  const origin = formUrl ?? publicUrl.replace('://', '://pay.');
  return createAuthorizeNet(sandboxAccount(publicUrl + API_PATH, origin), clock);
}

/** Outside the contract, because neither answers with plain JSON. */
export function mountSandboxCards(http: FastifyInstance, clock: Clock): void {
  const gateway = new SandboxGateway(clock);
  http.post(API_PATH, (request, reply) =>
    reply.type('application/json').send(Buffer.from(gateway.answer(request.body))),
  );
  http.get(SCRIPT_PATH, (_, reply) => reply.type('text/javascript').send(SANDBOX_FORM_SCRIPT));
}
