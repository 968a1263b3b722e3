import type { TaskKind } from '../../../contract/accounts/tasks/tasks.ts';
import type { Access } from '../../../contract/platform/endpoint.ts';
import type { Actor, Caller, Context, Environment, UserContext } from '../../platform/context.ts';
import type { Sealable } from '../../platform/crypto/cipher.ts';
import type { Download } from '../../platform/http/route.ts';

interface Common<R> {
  readonly kind: TaskKind;
  /** What its asker must hold at each step. The firm's own task is shown to all who hold it. */
  readonly access: Access;
  readonly request: Sealable<R>;
  /** How many profiles one job takes. */
  readonly perStep: number;
}

/** A task that does something to each of its profiles. */
export interface ActingTask<R, A extends Actor | null = Actor> extends Common<R> {
  /** Its summary lists only the profiles of which there is something to say. */
  readonly isQuiet?: true;
  /** Runs in a transaction of its own. It gives what the summary should say, or throws a `Refusal`. */
  act(ctx: Context<A>, profileId: number, request: R): Promise<string[]>;
}

/**
 * Reads as the asker. What it audits is held back and commits with the step, so that a step which
 * runs twice is audited once. A request's own caller is one too.
 */
export type Reader = Environment & Pick<Caller<Actor>, 'actor' | 'transaction'>;

export interface Part {
  readonly file: Download;
  /** The profiles that it tells of. */
  readonly profileIds: readonly number[];
  /** For `requireCurrent`. */
  readonly stamp?: unknown;
}

export interface Outcome {
  readonly profileId: number;
  readonly isRefused: boolean;
  readonly notes: readonly string[];
}

export interface Work<R> {
  readonly taskId: number;
  readonly request: R;
}

/** A task that changes nothing, and makes a file. */
export interface FileTask<R> extends Common<R> {
  /**
   * Makes the part for the next profiles. `place` counts the steps from 1. If it gives `outcomes`
   * for only the first few, the rest are left to the next step.
   */
  makePart?(
    reader: Reader,
    work: Work<R> & { profileIds: number[]; place: number },
  ): Promise<{ part?: Part; outcomes?: Outcome[] }>;
  /** Makes the file that takes the parts' place, and tells of their profiles as well as its own. */
  finish?(
    reader: Reader,
    work: Work<R> & { parts: Download[] },
  ): Promise<Part & { total?: number; onCommit?: (ctx: Context) => Promise<void> }>;
  /** For a task without `finish`, whose parts are fetched as one zip. */
  zipName?(request: R): string;
  /** Refuses a file that has gone out of date since it was made. */
  requireCurrent?(ctx: UserContext, work: Work<R> & { stamps: unknown[] }): Promise<void>;
  /** Its `requireCurrent` and `finish` know which rights matter, so losing another does no harm. */
  readonly checksOwnRights?: true;
}

export type TaskDefinition<R = unknown> = ActingTask<R, Actor | null> | FileTask<R>;

export type Definitions = Readonly<Record<TaskKind, TaskDefinition>>;
