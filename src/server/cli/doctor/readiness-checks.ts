import type { Stores } from '../../backup/back-up.ts';
import { latestRightsSummary } from '../../features/letters/index.ts';
import { listHealth } from '../../features/list-checks/index.ts';
import { before, systemClock } from '../../platform/clock.ts';
import { lastBackupAt } from '../../platform/db/backups.ts';
import { failure, type Finding, ok, warning } from './finding.ts';

export async function checkBackups({ database }: Stores): Promise<Finding[]> {
  const last = await lastBackupAt(database.unconfined);
  if (!last) return [warning('the portal has made none yet')];
  const isRecent = last > before(systemClock.now(), { days: 2 });
  return [(isRecent ? ok : warning)(`the last was made at ${last}`)];
}

export async function checkRightsSummary({ database }: Stores): Promise<Finding[]> {
  const summary = await latestRightsSummary(database.unconfined);
  return [
    summary
      ? ok(`uploaded at ${summary.uploadedAt}`)
      : warning('upload the official file under Operations, Letters'),
  ];
}

export async function checkLists({ database }: Stores): Promise<Finding[]> {
  const lists = await listHealth(database.unconfined, systemClock.now());
  return lists.map(({ level, text }) =>
    ({ Sound: ok, Doubtful: warning, Blocking: failure })[level](text),
  );
}
