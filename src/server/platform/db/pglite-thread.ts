import { type MessagePort, parentPort, workerData } from 'node:worker_threads';
import { openDurablePglite } from './pglite.ts';

export type ToDatabase = { connection: MessagePort } | 'close';

const TERMINATE = 'X'.charCodeAt(0);

const database = await openDurablePglite(workerData as string);
let turn = Promise.resolve();

/** A failure here is unhandled on purpose: it ends the thread, and with it the process. */
function inTurn(work: () => Promise<unknown>): void {
  turn = turn.then(async () => {
    await work();
  });
}

async function answer(connection: MessagePort, message: Uint8Array): Promise<void> {
  if (message[0] === TERMINATE) return;
  const chunks: Uint8Array[] = [];
  await database.execProtocolRawStream(message, {
    syncToFs: false,
    onRawData: (chunk) => chunks.push(chunk.slice()),
  });
  if (chunks.length > 0) connection.postMessage(new Uint8Array(Buffer.concat(chunks)));
}

parentPort?.on('message', (message: ToDatabase) => {
  if (message === 'close') {
    inTurn(async () => {
      await database.close();
      process.exit(0);
    });
    return;
  }
  // There is only one session, so a new connection must not inherit the last one's state.
  inTurn(async () => {
    await database.exec('rollback');
    await database.exec('discard all');
    await database.exec("set time zone 'UTC'");
  });
  const { connection } = message;
  connection.on('message', (bytes: Uint8Array) => inTurn(() => answer(connection, bytes)));
});
parentPort?.postMessage('ready');
