import { timingSafeEqual } from 'node:crypto';
import type { FastifyInstance } from 'fastify';
import { collectDefaultMetrics, Gauge, Histogram, Registry } from 'prom-client';
import { hashToken } from './crypto/tokens.ts';
import { lastBackupAt } from './db/backups.ts';
import type { Database } from './db/database.ts';
import { backlogOf } from './jobs/backlog.ts';
import type { JobQueue } from './jobs/queue.ts';
import { unauthorized } from './problems.ts';

const SECONDS = [0.005, 0.025, 0.1, 0.5, 2.5, 10, 60];

/** Gives the function that brings the gauges up to date. Without the database, they keep their values. */
function databaseGauges(registry: Registry, { pool, unconfined }: Database): () => Promise<void> {
  const gauge = (name: string, help: string, ...labelNames: string[]): Gauge =>
    new Gauge({ name: `portal_${name}`, help, labelNames, registers: [registry] });
  const isUp = gauge('database_up', 'Whether the database answered for this scrape');
  const connections = gauge('database_connections', "This process's pool", 'state');
  const jobs = gauge('jobs', "The whole installation's unfinished jobs", 'state');
  const wait = gauge('job_longest_wait_seconds', 'How long the oldest due job has waited');
  const backup = gauge('last_backup_timestamp_seconds', 'When the last whole backup began, or 0');

  return async () => {
    connections.set({ state: 'open' }, pool.totalCount);
    connections.set({ state: 'idle' }, pool.idleCount);
    connections.set({ state: 'awaited' }, pool.waitingCount);
    try {
      const { longestWaitSeconds, ...counts } = await backlogOf(pool);
      for (const [state, count] of Object.entries(counts)) jobs.set({ state }, count);
      wait.set(longestWaitSeconds);
      backup.set(new Date((await lastBackupAt(unconfined)) ?? 0).getTime() / 1000);
      isUp.set(1);
    } catch {
      isUp.set(0);
    }
  };
}

/** Prometheus metrics for whoever has the token. Labels hold route patterns and job names only. */
export function serveMetrics(
  http: FastifyInstance,
  token: string,
  database: Database,
  queue: JobQueue,
): void {
  const registry = new Registry();
  collectDefaultMetrics({ register: registry });
  const timing = (name: string, help: string, ...labelNames: string[]): Histogram =>
    new Histogram({ name, help, labelNames, buckets: SECONDS, registers: [registry] });
  const calls = timing('portal_call_seconds', 'Answered calls', 'method', 'route', 'status');
  const runs = timing('portal_job_seconds', 'Jobs run by this process', 'job', 'outcome');
  const refresh = databaseGauges(registry, database);

  http.addHook('onResponse', async ({ method, routeOptions }, { statusCode, elapsedTime }) => {
    const labels = { method, route: routeOptions.url ?? 'none', status: statusCode };
    calls.observe(labels, elapsedTime / 1000);
  });
  queue.onRun = (job, outcome, seconds) => runs.observe({ job, outcome }, seconds);

  const expected = hashToken(`Bearer ${token}`);
  http.get('/metrics', { logLevel: 'warn' }, async ({ headers }, reply) => {
    if (!timingSafeEqual(hashToken(headers.authorization ?? ''), expected)) {
      throw unauthorized('Send METRICS_TOKEN as "Authorization: Bearer"');
    }
    await refresh();
    return reply.type(registry.contentType).send(await registry.metrics());
  });
}
