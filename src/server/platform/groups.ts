/** So that one group's transaction stays short. */
const MOST_IN_GROUP = 25;

/**
 * Does the same thing for several items, all or none, and gives their results in order. It calls
 * `take` as late as it can, such as once its transaction has begun, since items join until then.
 */
export type GroupWork<By, Item, Result> = (by: By, take: () => Item[]) => Promise<Result[]>;

interface Member<By> {
  readonly by: By;
  readonly item: unknown;
  readonly resolve: (result: unknown) => void;
  readonly reject: (error: unknown) => void;
}

type AnyWork<By> = GroupWork<By, unknown, unknown>;

export const alone = async <By, Item, Result>(
  work: GroupWork<By, Item, Result>,
  by: By,
  item: Item,
): Promise<Result> => (await work(by, () => [item]))[0] as Result;

/**
 * Items with one key that would wait for each other are worked on together, so the busier the
 * process is, the less each costs. Nothing waits for company. If a group fails, each of its items
 * is tried alone, so that none fails for another's fault.
 */
export class Groups<By> {
  readonly #lines = new Map<AnyWork<By>, Map<string, Member<By>[]>>();

  /** A group runs as its first member, so the key must tell apart all who may not stand in for each other. */
  run<Item, Result>(
    given: GroupWork<By, Item, Result>,
    key: string | undefined,
    by: By,
    item: Item,
  ): Promise<Result> {
    if (key === undefined) return alone(given, by, item);
    const work = given as AnyWork<By>;
    const lines = this.#lines.get(work) ?? new Map<string, Member<By>[]>();
    this.#lines.set(work, lines);
    return new Promise<unknown>((resolve, reject) => {
      const line = lines.get(key) ?? [];
      line.push({ by, item, resolve, reject });
      if (lines.has(key)) return;
      lines.set(key, line);
      // Those that are set off in the same turn of the event loop make one group.
      process.nextTick(async () => {
        for (let [first] = line; first; [first] = line) await workOnNext(work, first.by, line);
        lines.delete(key);
      });
    }) as Promise<Result>;
  }
}

async function workOnNext<By>(work: AnyWork<By>, by: By, line: Member<By>[]): Promise<void> {
  let taken: Member<By>[] | undefined;
  const members = (): Member<By>[] => (taken ??= line.splice(0, MOST_IN_GROUP));
  try {
    const results = await work(by, () => members().map(({ item }) => item));
    members().forEach(({ resolve }, place) => resolve(results[place]));
  } catch (error) {
    for (const one of members()) {
      if (members().length === 1) one.reject(error);
      else one.resolve(alone(work, one.by, one.item));
    }
  }
}
