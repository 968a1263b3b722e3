import { join } from 'node:path';
import type { DurationLike } from 'luxon';
import { requireStaffSecondFactor } from '../../src/server/accounts/auth/index.ts';
import type { MailMessage } from '../../src/server/adapters/mail/mailer.ts';
import type { TextMessage } from '../../src/server/adapters/sms/sender.ts';
import { createApp } from '../../src/server/app.ts';
import { storeReviewSample } from '../../src/server/catalog/legal-rules/index.ts';
import { after } from '../../src/server/platform/clock.ts';
import { newSigningSecret } from '../../src/server/platform/crypto/signatures.ts';
import { createLog } from '../../src/server/platform/log.ts';
import { readSettings } from '../../src/server/platform/settings.ts';
import { startCardGateway } from './card-gateway.ts';
import { HOME } from './home.ts';
import { newInstallation } from './new-installation.ts';

const PUBLIC_URL = 'http://localhost';

/** Runs with real time until a test moves it. */
function movableClock() {
  let offset = 0;
  const now = () => new Date(Date.now() + offset).toISOString();
  const set = (instant: string) => void (offset = Date.parse(instant) - Date.now());
  return {
    now,
    set,
    advance: (duration: DurationLike) => set(after(now(), duration)),
    reset: () => void (offset = 0),
  };
}

/** The real server on a real database. Only the clock and the outside world are stand-ins. */
export async function startPortal({
  isDemo = false,
  takesCards = true,
  sendsMail = true,
  environment = {} as Record<string, string>,
} = {}) {
  const clock = movableClock();
  const mail: MailMessage[] = [];
  const logLines: string[] = [];
  const mailer = {
    async send(message: MailMessage) {
      mail.push(message);
      return 'Accepted' as const;
    },
  };
  const texts: TextMessage[] = [];
  const smsSender = {
    async send(message: TextMessage) {
      texts.push(message);
      return { outcome: 'Accepted' as const };
    },
  };
  const variables = {
    RATE_LIMIT_PER_MINUTE: '1000000',
    MAIL_WEBHOOK_SECRET: newSigningSecret(),
    MAIL_WEBHOOK_PASSWORD: 'the-mail-services-password',
    ALLOW_PRIVATE_TARGETS: 'true',
    FETCH_WATCHLISTS: 'false',
    XDG_CONFIG_HOME: join(HOME, 'config'),
    XDG_DATA_HOME: join(HOME, 'share'),
    ...(environment.DATA_DIR ? {} : await newInstallation()),
    ...environment,
  };
  const gateway = await startCardGateway(clock);
  const app = await createApp({
    settings: readSettings(variables),
    publicUrl: PUBLIC_URL,
    isDemo,
    clock,
    log: createLog('debug', { write: (line) => void logLines.push(line) }),
    adapters: isDemo
      ? {}
      : { mailer: sendsMail ? mailer : null, smsSender, cards: takesCards ? gateway.cards : null },
  });

  // Otherwise one search in twenty would stop for review.
  await storeReviewSample(app.database.unconfined, 0);
  await requireStaffSecondFactor(app.database.unconfined, false);

  // Looking through every queue takes twenty times as long as through those that were woken.
  const queues = app.queue.workers.filter(({ cron }) => !cron).map(({ name }) => name);
  const woken = new Set(queues);
  const wake = app.queue.wake.bind(app.queue);
  app.queue.wakeAfter = (name) => app.queue.wake(name);
  app.queue.wake = (name) => {
    woken.add(name);
    wake(name);
  };

  /** Marks the waiting jobs as done, and gives them, the oldest first. */
  async function takeJobs() {
    const names = queues.filter((name) => woken.delete(name));
    if (names.length === 0) return [];
    const { rows } = await app.database.pool.query(
      `update pgboss.job set state = 'completed', completed_on = now()
       where state = 'created' and name = any($1) returning name, data, created_on`,
      [names],
    );
    return rows.toSorted((one, other) => one.created_on.localeCompare(other.created_on));
  }

  /** Runs every waiting job, delayed ones too, and those that they add. A job that fails throws. */
  async function runJobs(): Promise<void> {
    const jobs = await takeJobs();
    for (const { name, data } of jobs) await runWorker(name, data);
    if (jobs.length > 0) await runJobs();
  }

  /** Runs one worker now: a scheduled one, or a job for a second time. */
  async function runWorker(name: string, data?: object) {
    await app.queue.workers.find((worker) => worker.name === name)!.work(app.system, data as never);
  }

  /** Reads and writes as the tables' owner, outside tenant isolation. */
  const db = app.database.unconfined;
  const close = () => app.close().finally(gateway.close);
  return {
    ...app,
    close,
    gateway,
    db,
    clock,
    mail,
    texts,
    logLines,
    variables,
    runJobs,
    discardJobs: takeJobs,
    runWorker,
  };
}

export type Portal = Awaited<ReturnType<typeof startPortal>>;
