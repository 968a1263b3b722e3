import type pg from 'pg';
import type { Travel } from '../right-of-way.ts';
import type { Db } from './database.ts';
import { type Answer, exchange, type Outgoing, outgoing } from './exchange.ts';
import type { Memory } from './memory.ts';
import { isStalePlan } from './prepared.ts';
import { type Confinement, queriesThrough, type Session, type Statement } from './session.ts';

const TOO_LATE = 'A query came after the end of its transaction';

/** Gives the name under which a statement is prepared, if it is. */
export type NameOf = (text: string, hasValues: boolean) => string | undefined;

interface Waiting extends Outgoing {
  readonly resolve: (answer: Answer) => void;
  readonly reject: (error: Error) => void;
}

/** The statements of one connection. Those that wait travel together once an answer is wanted. */
class Line {
  readonly #client: pg.PoolClient;
  readonly #nameOf: NameOf;
  readonly #travel: Travel;
  #waiting: Waiting[] = [];
  #sending: Promise<void> | undefined;
  #isWanted = false;
  /** While it is set, every statement fails with it unsent. So none can run outside the transaction. */
  failure: Error | undefined;
  hasSent = false;

  constructor(client: pg.PoolClient, nameOf: NameOf, travel: Travel) {
    this.#client = client;
    this.#nameOf = nameOf;
    this.#travel = travel;
  }

  add(...[text, values = []]: Statement): Promise<Answer> {
    const one = outgoing(text, values, this.#nameOf(text, values.length > 0));
    const answer = new Promise<Answer>((resolve, reject) => {
      this.#waiting.push({ resolve, reject, ...one });
    });
    // Its failure is also that of whatever follows, which is where an unawaited one is reported.
    answer.catch(() => {});
    return answer;
  }

  /** Resolves when all that was added has been answered, or has failed. */
  flush(): Promise<void> {
    this.#isWanted = true;
    return (this.#sending ??= this.#sendAll());
  }

  async #sendAll(): Promise<void> {
    do {
      await new Promise((resolve) => process.nextTick(resolve));
      const sent = this.#waiting;
      [this.#waiting, this.#isWanted] = [[], false];
      const isSent = sent.length > 0 && !this.failure;
      this.hasSent ||= isSent;
      const { answers = [], error } = isSent
        ? await this.#travel(() => exchange(this.#client, sent))
        : {};
      const failure = (this.failure ??= error);
      sent.forEach(({ resolve, reject }, at) => {
        const answer = answers[at];
        if (answer) resolve(answer);
        else reject(failure as Error);
      });
    } while (this.#isWanted);
    this.#sending = undefined;
  }
}

function sessionOn(line: Line, first: Confinement, memory: Memory, isOpen: () => boolean): Session {
  let [inForce, wanted] = [first, first];
  // A step's savepoint is released only when the next needs its name. The commit ends the others.
  let [depth, isSpent] = [0, false];
  void line.add('begin');
  const [opened] = first.opening.map((one) => line.add(...one));
  memory.open(() => {
    if (!line.hasSent) void line.flush();
    return opened as Promise<Answer>;
  });

  function add(statement: Statement, as = wanted): Promise<Answer> {
    if (!isOpen()) throw new Error(TOO_LATE);
    if (as.key !== inForce.key) for (const one of as.change) void line.add(...one);
    inForce = as;
    memory.notice(statement[0]);
    return line.add(...statement);
  }
  async function send(statement: Statement, as = wanted): Promise<Answer> {
    const answer = add(statement, as);
    void line.flush();
    return answer;
  }
  return {
    memory,
    send: (...statement) => send(statement),
    sendAhead: (...statement) => void add(statement),
    pin() {
      const as = wanted;
      return (...statement) => send(statement, as);
    },
    confine(confinement) {
      wanted = confinement;
      memory.scope = confinement.key;
    },
    async inSavepoint(work) {
      const savepoint = `savepoint step${depth}`;
      if (isSpent) void add([`release ${savepoint}`]);
      const [marked, atMark] = [add([savepoint]), wanted];
      [depth, isSpent] = [depth + 1, false];
      try {
        const done = await work();
        await line.flush();
        if (line.failure) throw line.failure;
        return done;
      } catch (error) {
        await line.flush();
        // If what came before the savepoint failed, so has the transaction.
        await marked;
        line.failure = undefined;
        [inForce, wanted, memory.scope] = [atMark, atMark, atMark.key];
        await send([`rollback to ${savepoint}`]);
        throw error;
      } finally {
        [depth, isSpent] = [depth - 1, true];
      }
    },
  };
}

interface Terms {
  readonly confinement: Confinement;
  readonly memory: Memory;
  readonly nameOf: NameOf;
  readonly travel: Travel;
}

export async function inTransaction<T>(
  client: pg.PoolClient,
  { confinement, memory, nameOf, travel }: Terms,
  work: (db: Db) => Promise<T>,
): Promise<T> {
  const line = new Line(client, nameOf, travel);
  let [isOpen, isBroken] = [true, false];
  try {
    const session = sessionOn(line, confinement, memory, () => isOpen);
    const result = await work(queriesThrough(session));
    // It fails if the work has swallowed a failed statement.
    const committed = session.send('commit');
    isOpen = false;
    await committed;
    return result;
  } catch (error) {
    isOpen = false;
    line.failure ??= new Error(TOO_LATE);
    await line.flush();
    const undone = line.hasSent ? await exchange(client, [outgoing('rollback', [])]) : undefined;
    isBroken = undone?.error !== undefined || isStalePlan(error) || isStalePlan(line.failure);
    throw error;
  } finally {
    client.release(isBroken);
  }
}
