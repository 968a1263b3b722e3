import type { EntryValues } from '../work-queue/forms/entry-values.ts';

// A phone unloads a tab without warning, and a sign-in lapses while its owner waits for a clerk.
// So what is typed is kept in the tab's own storage, until it is sent or the person signs out.

const PREFIX = 'research-draft ';

const keys = (): string[] => Object.keys(sessionStorage).filter((key) => key.startsWith(PREFIX));

export const hasDraft = (id: number): boolean => sessionStorage.getItem(PREFIX + id) !== null;

export const readDraft = (id: number): EntryValues | null =>
  JSON.parse(sessionStorage.getItem(PREFIX + id) ?? 'null') as EntryValues | null;

export const keepDraft = (id: number, values: EntryValues): void =>
  sessionStorage.setItem(PREFIX + id, JSON.stringify(values));

export const forgetDraft = (id: number): void => sessionStorage.removeItem(PREFIX + id);

export function forgetDraftsExcept(orders: readonly { id: number }[]): void {
  const kept = new Set(orders.map(({ id }) => PREFIX + id));
  for (const key of keys()) if (!kept.has(key)) sessionStorage.removeItem(key);
}
