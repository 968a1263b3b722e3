import type { IncomingHttpHeaders } from 'node:http';
import { text } from 'node:stream/consumers';
import { onTestFinished } from 'vitest';
import { listen } from './loopback.ts';

export interface Received {
  method: string;
  url: string;
  headers: IncomingHttpHeaders;
  body: string;
}

/** Stands in for an outside service. An answer's body is sent as JSON unless it is text. */
export async function standIn(answer: (request: Received) => [status: number, body?: unknown]) {
  const received: Received[] = [];
  const { url, close } = await listen((request, response) => {
    void text(request).then((body) => {
      const one = { method: request.method!, url: request.url!, headers: request.headers, body };
      received.push(one);
      const [status, content] = answer(one);
      response.writeHead(status, { 'content-type': 'application/json' });
      return response.end(typeof content === 'string' ? content : JSON.stringify(content));
    });
  });
  onTestFinished(close);
  return { url, received };
}
