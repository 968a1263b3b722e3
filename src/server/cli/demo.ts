import { progressBar } from './progress-bar.ts';
import { type Flags, settingsFrom, startServer } from './start.ts';

export async function runDemo(flags: Flags): Promise<void> {
  // Its sign-in page hands out passwords, so the demo listens on loopback whatever HOST says.
  const settings = {
    ...settingsFrom(flags, { DATA_DIR: 'demo-data', LOG_LEVEL: 'warn' }),
    HOST: '127.0.0.1',
  };
  await startServer(settings, true, async ({ system, database }) => {
    const { accessFile, ensureSampleData } = await import('../demo/index.ts');
    const accounts = await ensureSampleData(system, database, progressBar());
    return [
      '',
      `The demo is ready at ${system.publicUrl}`,
      '',
      ...accounts.map(
        ({ login, role, password }) => `  ${login.padEnd(24)}${role.padEnd(19)}${password}`,
      ),
      '',
      `API keys are in ${accessFile(settings)}`,
      `Mail lands at ${system.publicUrl}/demo/mailbox`,
      'All companies, people and results in it are invented. Stop it with Ctrl+C.',
    ];
  });
}
