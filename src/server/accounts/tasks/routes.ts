import { type ExpressionBuilder, type Expression, sql, type SqlBool } from 'kysely';
import * as calls from '../../../contract/accounts/tasks/tasks.ts';
import { isPermitted } from '../../../contract/platform/endpoint.ts';
import { offsetOf, paged } from '../../../contract/platform/paging.ts';
import type { Actor, UserContext } from '../../platform/context.ts';
import { anyOf } from '../../platform/db/any-of.ts';
import type { DB } from '../../platform/db/schema.gen.ts';
import { handle, type Route } from '../../platform/http/route.ts';
import { conflict, found, notFound } from '../../platform/problems.ts';
import type { Definitions } from './definition.ts';
import { endEarly } from './end.ts';
import { fileOfTask } from './files.ts';
import { pageOfItems } from './items.ts';
import { COLUMNS, lockTask, presentTask, type TaskRow } from './queries.ts';

export function routesFor(definitions: Definitions): Route[] {
  /** An administrator who acts as a user has tasks apart from that user's own. */
  const shownTo =
    (actor: Actor) =>
    (task: ExpressionBuilder<DB, 'tasks'>): Expression<SqlBool> => {
      const own = task.and([
        task('userId', '=', actor.id),
        task('impersonatorId', 'is not distinct from', actor.impersonator?.id ?? null),
      ]);
      if (actor.role !== 'BusinessOwner') return own;
      const kinds = calls.TaskKind.options.filter((kind) =>
        isPermitted(definitions[kind].access, actor),
      );
      return task.or([
        own,
        task.and([task('userId', 'is', null), task('kind', '=', anyOf(kinds))]),
      ]);
    };

  async function requireTask(ctx: UserContext, id: number): Promise<TaskRow> {
    const task = await ctx.unconfined(({ db }) =>
      db
        .selectFrom('tasks')
        .select(COLUMNS)
        .where('id', '=', id)
        .where(shownTo(ctx.actor))
        .executeTakeFirst(),
    );
    return found(task, 'Task');
  }

  return [
    handle(calls.listTasks, (ctx, { query }) =>
      ctx.unconfined(async ({ db }) => {
        const kind = query['Filter.Kind'];
        const shown = db.selectFrom('tasks').where(shownTo(ctx.actor));
        const all = kind ? shown.where('kind', '=', kind) : shown;
        const [rows, { total }] = await Promise.all([
          all
            .select(COLUMNS)
            .orderBy('id', 'desc')
            .offset(offsetOf(query))
            .limit(query.PageSize)
            .execute(),
          all.select(sql<number>`count(*)`.as('total')).executeTakeFirstOrThrow(),
        ]);
        return paged(
          query,
          rows.map((row) => presentTask(row, ctx.now)),
          total,
        );
      }),
    ),

    handle(calls.getTask, async (ctx, { params }) =>
      presentTask(await requireTask(ctx, params.id), ctx.now),
    ),

    handle(calls.listTaskItems, async (ctx, { params, query }) => {
      const { id, kind } = await requireTask(ctx, params.id);
      const isAllowed = isPermitted(definitions[kind].access, ctx.actor);
      return isAllowed ? pageOfItems(ctx, id, query) : paged(query, [], 0);
    }),

    handle(calls.downloadTaskFile, async (ctx, { params }) => {
      const task = await requireTask(ctx, params.id);
      const definition = definitions[task.kind];
      if ('act' in definition) throw notFound('File');
      return fileOfTask(ctx, definition, task);
    }),

    handle(calls.stopTask, async (ctx, { params }) => {
      const { id, kind, userId } = await requireTask(ctx, params.id);
      return ctx.unconfined(async (firm) => {
        const task = found(await lockTask(firm.db, id), 'Task');
        // It may have ended just as the user chose to stop it, which the answer then shows.
        if (!calls.isUnderWay(task)) return presentTask(task, ctx.now);
        if (userId === null)
          await firm.audit('task.stopped', { audience: 'Firm', details: { taskId: id, kind } });
        return presentTask(await endEarly(firm, definitions[kind], task, 'Stopped', null), ctx.now);
      });
    }),

    handle(calls.deleteTask, async (ctx, { params }) => {
      const task = await requireTask(ctx, params.id);
      // It tells everyone else how far the firm's work got.
      if (task.userId === null) throw conflict("The firm's own task cannot be removed");
      if (calls.isUnderWay(task)) throw conflict('Stop this task before you remove it');
      await ctx.unconfined(({ db }) => db.deleteFrom('tasks').where('id', '=', task.id).execute());
    }),
  ];
}
