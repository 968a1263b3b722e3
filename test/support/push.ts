import { EventEmitter, once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { onTestFinished } from 'vitest';
import { WebSocket } from 'ws';
import { PUSH_PATH, type PushMessage } from '../../src/contract/activity/notifications/push.ts';
import type { Portal } from './portal.ts';

export async function connect(portal: Portal, greeting: object) {
  const server = createServer().on('upgrade', portal.push.upgrade.bind(portal.push));
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const socket = new WebSocket(
    `ws://127.0.0.1:${(server.address() as AddressInfo).port}${PUSH_PATH}`,
  );
  onTestFinished(() => {
    socket.on('error', () => undefined).terminate();
    server.close();
  });
  const messages: PushMessage[] = [];
  const arrivals = new EventEmitter();
  socket.on('message', (data: Buffer) =>
    arrivals.emit('message', messages.push(JSON.parse(data.toString()))),
  );
  const closed = new Promise((resolve) => void socket.once('close', resolve));
  await once(socket, 'open');
  socket.send(JSON.stringify(greeting));
  async function first(count: number) {
    while (messages.length < count) await once(arrivals, 'message');
    return messages.slice(0, count);
  }
  return { messages, first, closed };
}
