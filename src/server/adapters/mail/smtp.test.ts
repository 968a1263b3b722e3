import type { AddressInfo } from 'node:net';
import { SMTPServer } from 'smtp-server';
import { expect, onTestFinished, test } from 'vitest';
import { createSmtpMailer } from './smtp.ts';

const REFUSALS: Record<string, number> = { 'gone@example.com': 550, 'busy@example.com': 451 };

const message = {
  to: 'riley@example.com',
  senderName: 'Harbor Checks',
  subject: 'Ready',
  text: 'Plain part',
  html: '<p>Rich part</p>',
};

async function startMailServer() {
  const received: { recipients: string[]; raw: string }[] = [];
  const server = new SMTPServer({
    disabledCommands: ['STARTTLS', 'AUTH'],
    disableReverseLookup: true,
    onRcptTo({ address }, _, done) {
      const responseCode = REFUSALS[address];
      done(responseCode ? Object.assign(new Error('No'), { responseCode }) : undefined);
    },
    onData(stream, { envelope }, done) {
      let raw = '';
      stream.on('data', (chunk) => (raw += chunk));
      stream.on('end', () => {
        received.push({ recipients: envelope.rcptTo.map(({ address }) => address), raw });
        done();
      });
    },
  });
  await new Promise<void>((resolve) => server.listen(0, '127.0.0.1', resolve));
  onTestFinished(() => new Promise<void>((resolve) => server.close(resolve)));
  const { port } = server.server.address() as AddressInfo;
  return { received, mailer: createSmtpMailer(`smtp://127.0.0.1:${port}`, 'portal@example.com') };
}

test('a message arrives with both parts, and its text cannot add a header', async () => {
  const { received, mailer } = await startMailServer();

  expect(await mailer.send({ ...message, subject: 'Ready\r\nBcc: spy@example.com' })).toBe(
    'Accepted',
  );

  expect(received).toMatchObject([{ recipients: ['riley@example.com'] }]);
  expect(received[0]!.raw).toMatch(
    /From: Harbor Checks <portal@example.com>[^]*Plain part[^]*Rich part/,
  );
  expect(received[0]!.raw).not.toMatch(/^Bcc:/m);
});

test('a lasting refusal is final, and a passing one is thrown to be retried', async () => {
  const { mailer } = await startMailServer();
  expect(await mailer.send({ ...message, to: 'gone@example.com' })).toBe('Refused');
  await expect(mailer.send({ ...message, to: 'busy@example.com' })).rejects.toThrow(/451/);
});
