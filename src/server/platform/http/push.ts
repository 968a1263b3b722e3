import type { IncomingMessage } from 'node:http';
import type { Duplex } from 'node:stream';
import proxyAddress from '@fastify/proxy-addr';
import { type WebSocket, WebSocketServer } from 'ws';
import {
  PUSH_PATH,
  PUSH_UNAUTHORIZED,
  PushGreeting,
  type PushMessage,
} from '../../../contract/activity/notifications/push.ts';
import { isPermitted } from '../../../contract/platform/endpoint.ts';
import type { CallerFactory } from '../callers.ts';
import type { Actor, UserContext } from '../context.ts';
import type { Signals } from '../db/signals.ts';
import type { Log } from '../log.ts';
import type { Settings } from '../settings.ts';
import { scopeOf } from '../user-scope.ts';
import { type Authenticate } from './access-check.ts';

const GREETING_MS = 5000;
const RECHECK_MS = 15_000;
const MAX_SOCKETS = 10_000;
const MAX_FOR_ONE_USER = 20;
const RESTARTING = 1012;

/** What there is to push, read as the user. */
export interface PushSource {
  one(ctx: UserContext, id: number): Promise<PushMessage[]>;
  /** What came after an id, then 'Ready'. */
  since(ctx: UserContext, after: number | undefined): Promise<PushMessage[]>;
}

interface Parts {
  readonly settings: Settings;
  readonly signals: Signals;
  readonly authenticate: Authenticate;
  readonly callerFor: CallerFactory;
  readonly source: PushSource;
  readonly log: Log;
}

interface Listener {
  readonly socket: WebSocket;
  readonly token: string;
  readonly ip: string;
  readonly userId: number;
}

export interface PushHub {
  upgrade(request: IncomingMessage, stream: Duplex, head: Buffer): void;
  close(): void;
}

/** The token comes in the first message, never the address, and is checked again before every push. */
export function createPushHub(parts: Parts): PushHub {
  const { settings, signals, authenticate, callerFor, source, log } = parts;
  const server = new WebSocketServer({ noServer: true, maxPayload: 4096 });
  const listeners = new Set<Listener>();
  const trusts = proxyAddress.compile(settings.TRUSTED_PROXIES);
  const actorOf = (token: string, ip: string): Promise<Actor | undefined> =>
    authenticate(token, ip).catch(() => undefined);

  async function serve(
    listener: Listener,
    read?: (ctx: UserContext) => Promise<PushMessage[]>,
  ): Promise<void> {
    const { socket, token, ip, userId } = listener;
    const actor = await actorOf(token, ip);
    if (actor?.id !== userId) return socket.close(PUSH_UNAUTHORIZED);
    if (!read) return socket.ping();
    try {
      const caller = callerFor({ actor, scope: scopeOf(actor), client: { ip, host: null }, log });
      for (const message of await caller.transaction(read)) socket.send(JSON.stringify(message));
    } catch (err) {
      log.warn({ err }, 'a push failed');
      socket.close(RESTARTING);
    }
  }

  async function greet(socket: WebSocket, ip: string, text: string): Promise<void> {
    const { token, after } = PushGreeting.parse(JSON.parse(text));
    const actor = await actorOf(token, ip);
    if (!actor || !isPermitted('signedIn', actor) || socket.readyState !== socket.OPEN)
      return socket.close(PUSH_UNAUTHORIZED);
    const theirs = [...listeners].filter(({ userId }) => userId === actor.id);
    if (theirs.length >= MAX_FOR_ONE_USER) return socket.close(1008, 'Too many connections');
    const listener = { socket, token, ip, userId: actor.id };
    listeners.add(listener);
    socket.once('close', () => listeners.delete(listener));
    await serve(listener, (ctx) => source.since(ctx, after));
  }

  function accept(socket: WebSocket, ip: string): void {
    const impatience = setTimeout(() => socket.terminate(), GREETING_MS).unref();
    socket.on('error', () => socket.terminate());
    socket.once('message', (data: Buffer) => {
      clearTimeout(impatience);
      greet(socket, ip, data.toString()).catch(() =>
        socket.close(1007, 'Send { "token" } as JSON'),
      );
    });
  }

  // Each client then reconnects, and catches up.
  const dropAll = (): void => server.clients.forEach((socket) => socket.close(RESTARTING));
  signals.onGap(dropAll);
  signals.on('push', (text) => {
    const [userId, id = 0] = text.split(' ').map(Number);
    for (const listener of listeners) {
      if (listener.userId === userId) void serve(listener, (ctx) => source.one(ctx, id));
    }
  });
  const recheck = setInterval(
    () => listeners.forEach((listener) => void serve(listener)),
    RECHECK_MS,
  ).unref();

  return {
    upgrade(request, stream, head) {
      if (settings.PUSH_ENABLED && request.url === PUSH_PATH && server.clients.size < MAX_SOCKETS) {
        const ip = proxyAddress(request, trusts);
        server.handleUpgrade(request, stream, head, (socket) => accept(socket, ip));
      } else {
        stream
          .on('error', () => stream.destroy())
          .end('HTTP/1.1 404 Not Found\r\nconnection: close\r\n\r\n');
      }
    },
    close() {
      clearInterval(recheck);
      server.clients.forEach((socket) => socket.terminate());
      server.close();
    },
  };
}
