import { once } from 'node:events';
import { createServer, type IncomingHttpHeaders, type RequestListener } from 'node:http';
import type { AddressInfo } from 'node:net';
import { text } from 'node:stream/consumers';
import { onTestFinished } from 'vitest';

/** A server on loopback, for as long as the test runs. Gives its address. */
export async function listen(listener: RequestListener) {
  const server = createServer(listener).listen(0, '127.0.0.1');
  await once(server, 'listening');
  onTestFinished(() => server.close().closeAllConnections());
  return `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
}

export interface Received {
  method: string;
  url: string;
  headers: IncomingHttpHeaders;
  body: string;
}

/** Stands in for an outside service. An answer's body is sent as JSON unless it is text. */
export async function standIn(answer: (request: Received) => [status: number, body?: unknown]) {
  const received: Received[] = [];
  const url = await listen((request, response) => {
    void text(request).then((body) => {
      const one = { method: request.method!, url: request.url!, headers: request.headers, body };
      received.push(one);
      const [status, content] = answer(one);
      response.writeHead(status, { 'content-type': 'application/json' });
      return response.end(typeof content === 'string' ? content : JSON.stringify(content));
    });
  });
  return { url, received };
}
