import { createApp } from '../app.ts';
import { issueRecoveryLink } from '../features/identity/index.ts';
import { lockDataFolder } from '../platform/data-folder.ts';
import { createLog } from '../platform/log.ts';
import { StartupError } from '../platform/startup-error.ts';
import { type Flags, settingsFrom } from './start.ts';

export async function runRecover(email: string, flags: Flags): Promise<void> {
  const settings = settingsFrom(flags, { DATA_DIR: 'data' });
  const unlock = lockDataFolder(settings.DATA_DIR);
  const publicUrl = settings.PUBLIC_URL ?? `http://localhost:${settings.PORT}`;
  const app = await createApp({ settings, publicUrl, isDemo: false, log: createLog('warn') });
  const link = await app.system.transaction((ctx) => issueRecoveryLink(ctx, email));
  await app.close();
  unlock();
  if (!link)
    throw new StartupError(`${email} is not an active or locked member of the firm's staff.`);
  console.log(
    `Start the server, and choose a new password within an hour. This link works once:\n${link}`,
  );
}
