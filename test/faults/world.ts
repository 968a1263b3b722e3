// The mail server and the customer's systems, on loopback.
import { once } from 'node:events';
import { json } from 'node:stream/consumers';
import { SMTPServer } from 'smtp-server';
import { freePort, listen } from '../support/loopback.ts';

/** It takes one message in forty and then says that it failed, so that the message comes again. */
export async function startMailServer() {
  const port = await freePort();
  /** By Message-ID. */
  const messages = new Map<string, { to: string; subject: string; text: string }>();
  let copies = 0;
  let server: SMTPServer;

  function keep(to: string, raw: string) {
    const whole = raw.replaceAll('=\r\n', '').replaceAll(/\r\n[ \t]+/g, ' ');
    const header = (name: string) => new RegExp(`^${name}: (.*)`, 'im').exec(whole)![1]!;
    const isCopy = messages.has(header('Message-ID'));
    messages.set(header('Message-ID'), { to, subject: header('Subject'), text: whole });
    copies += Number(isCopy);
    return !isCopy && messages.size % 40 === 0
      ? Object.assign(new Error('Try again'), { responseCode: 451 })
      : null;
  }

  async function start() {
    server = new SMTPServer({
      disabledCommands: ['STARTTLS', 'AUTH'],
      disableReverseLookup: true,
      closeTimeout: 1,
      onData(stream, { envelope }, done) {
        const to = envelope.rcptTo[0]!.address;
        let raw = '';
        stream.on('data', (part) => (raw += part)).on('end', () => done(keep(to, raw)));
      },
    }).on('error', () => {});
    await once(server.listen(port, '127.0.0.1'), 'listening');
  }

  await start();
  return {
    settings: { SMTP_URL: `smtp://127.0.0.1:${port}`, MAIL_FROM: 'portal@example.com' },
    to: (address: string) => [...messages.values()].filter(({ to }) => to === address),
    counts: () => ({ messages: messages.size, copies }),
    start,
    stop: () => new Promise<void>((resolve) => server.close(resolve)),
  };
}

/** Receives webhooks. It takes one message in forty and hangs up, so that the message comes again. */
export async function startListener() {
  const listener = {
    /** By the id that a receiver is told to recognize a copy by. */
    messages: new Map<string, ReturnType<typeof JSON.parse>>(),
    copies: 0,
    isDown: false,
  };
  const { url } = await listen((request, response) => {
    json(request).then(
      (message) => {
        if (listener.isDown) return response.writeHead(503).end();
        const id = String(request.headers['webhook-id'] ?? (message as { id: string }).id);
        const isCopy = listener.messages.has(id);
        listener.messages.set(id, message);
        listener.copies += Number(isCopy);
        return !isCopy && listener.messages.size % 40 === 0 ? response.destroy() : response.end();
      },
      () => response.destroy(),
    );
  });
  return Object.assign(listener, { url });
}
