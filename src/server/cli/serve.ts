import { type Flags, settingsFrom, startServer } from './start.ts';

export async function runServe(flags: Flags): Promise<void> {
  await startServer(settingsFrom(flags, { DATA_DIR: 'data' }), false, async ({ system }) => {
    if (!system.adapters.mailer) system.log.warn('SMTP_URL is not set, so no mail will be sent');
    const { issueSetupLink } = await import('../features/identity/index.ts');
    const link = await issueSetupLink(system);
    return [
      `screening-portal is ready at ${system.publicUrl}`,
      ...(link ? ['Set up the firm and its first user with this link. It works once:', link] : []),
    ];
  });
}
