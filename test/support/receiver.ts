import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { text } from 'node:stream/consumers';
import { onTestFinished } from 'vitest';

/** A loopback server that keeps what is posted to it, until the test ends. */
export async function startReceiver() {
  const received: { headers: Record<string, string>; body: string }[] = [];
  let answer = { status: 202, headers: {} };
  const server = createServer((request, response) => {
    void text(request).then((body) => {
      received.push({ headers: request.headers as Record<string, string>, body });
      return response.writeHead(answer.status, answer.headers).end();
    });
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const close = () => new Promise<void>((resolve) => void server.close(() => resolve()));
  onTestFinished(close);
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}/orders`,
    received,
    answerWith: (status: number, headers = {}) => void (answer = { status, headers }),
    close,
  };
}
