import { useSyncExternalStore } from 'react';

const KEY = 'followed-tasks';

interface Following {
  /** The tasks that this tab started. One is settled once its end has been acted on. */
  readonly tasks: readonly { readonly id: number; readonly isSettled: boolean }[];
  /** The task whose dialog is open. */
  readonly openId?: number;
}

// It is kept for the tab, so that progress is still shown after a reload.
let following = JSON.parse(sessionStorage.getItem(KEY) ?? '{"tasks":[]}') as Following;
const listeners = new Set<() => void>();

function change(changed: Partial<Following>): void {
  following = { ...following, ...changed };
  sessionStorage.setItem(KEY, JSON.stringify(following));
  for (const listener of listeners) listener();
}

function subscribe(listener: () => void): () => void {
  listeners.add(listener);
  return () => void listeners.delete(listener);
}

export const useFollowing = (): Following => useSyncExternalStore(subscribe, () => following);

const others = (id: number): Following['tasks'] => following.tasks.filter((one) => one.id !== id);

/** Shows a task's progress on every page, and saves its file when it ends. */
export const followTask = ({ id }: { id: number }): void =>
  change({ tasks: [...others(id), { id, isSettled: false }] });

export const unfollowTask = (id: number): void => change({ tasks: others(id) });

/** Gives whether the task's end was still to be acted on. */
export function settleTask(id: number): boolean {
  if (!following.tasks.some((one) => one.id === id && !one.isSettled)) return false;
  change({ tasks: following.tasks.map((one) => (one.id === id ? { id, isSettled: true } : one)) });
  return true;
}

export const openTask = (openId: number | undefined): void => change({ openId });

/** For a task whose summary is what the user is waiting for. */
export function followInDialog(task: { id: number }): void {
  followTask(task);
  openTask(task.id);
}
