import { useEffect, useSyncExternalStore } from 'react';
import { useSite } from './context.ts';

/** Each screen is an entry in the browser's history, so that Back and a reload work. It holds ids, never words. */
interface Entry {
  readonly stage: string;
  readonly depth: number;
  /** `since` is the depth of the entry from which a step was first taken. */
  readonly steps: Partial<Record<string, { value: unknown; since: number }>>;
}

const FIRST: Entry = { stage: '', depth: 0, steps: {} };

const listeners = new Set<() => void>();
let current: Entry | undefined;

const currentEntry = (): Entry => (current ??= (history.state as Entry | null) ?? FIRST);

function announce(): void {
  current = undefined;
  for (const listener of listeners) listener();
}

addEventListener('popstate', announce);
// Each screen opens at its top, where it says what was just sent. The browser would scroll past that.
history.scrollRestoration = 'manual';

function subscribe(listener: () => void): () => void {
  listeners.add(listener);
  return () => void listeners.delete(listener);
}

export const goBack = (): void => history.back();

interface Step<T> {
  readonly value: T | undefined;
  readonly go: (value: T) => void;
  /** For a screen that Back should not return to. */
  readonly replace: (value: T) => void;
  /** Returns to where the step had no value. */
  readonly leave: () => void;
}

export function useStep<T>(name: string): Step<T> {
  const { stage } = useSite();
  const entry = useSyncExternalStore(subscribe, currentEntry);
  function move(value: T, isNew: boolean): void {
    const { depth, ...now } = currentEntry();
    const steps = now.stage === stage ? now.steps : {};
    const step = { value, since: steps[name]?.since ?? depth };
    const next = { stage, depth: depth + Number(isNew), steps: { ...steps, [name]: step } };
    history[isNew ? 'pushState' : 'replaceState'](next, '');
    announce();
  }
  return {
    value: entry.stage === stage ? (entry.steps[name]?.value as T | undefined) : undefined,
    go: (value) => move(value, true),
    replace: (value) => move(value, false),
    leave() {
      const { depth, steps } = currentEntry();
      const since = steps[name]?.since ?? depth;
      if (since < depth) history.go(since - depth);
    },
  };
}

/** The screens of an earlier stage are gone, so Back must not walk through their entries. */
export function useFreshHistory(stage: string | undefined): void {
  useEffect(() => {
    const entry = currentEntry();
    if (stage && entry.stage !== stage && entry.depth > 0) history.go(-entry.depth);
  }, [stage]);
}
