import type { FastifyInstance } from 'fastify';
import type { Endpoint, OutgoingMessage } from '../../../contract/platform/endpoint.ts';
import type { Database } from '../db/database.ts';
import { Refusal } from '../problems.ts';
import { describeApi } from './openapi.ts';

/** Health for a supervisor, and the API's own description. */
export function registerServiceRoutes(
  http: FastifyInstance,
  database: Database,
  endpoints: readonly Endpoint[],
  messages: readonly OutgoingMessage[],
): void {
  let description: object | undefined;
  http.get('/openapi.json', async () => (description ??= describeApi(endpoints, messages)));
  http.get('/health/live', { logLevel: 'warn' }, async () => ({ status: 'live' }));
  http.get('/health/ready', { logLevel: 'warn' }, async () => {
    await database.pool.query('select 1').catch(() => {
      throw new Refusal(503, 'DatabaseUnreachable', 'The database cannot be reached');
    });
    return { status: 'ready' };
  });
}
