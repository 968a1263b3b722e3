import {
  answerAssignedOrder,
  clearAssignedOrders,
  delayAssignedOrder,
  downloadWorkList,
  handBackAssignedOrder,
  listAssignedOrders,
  openAssignedOrder,
  uploadWorkList,
} from '../../../contract/screening/outside-research/research.ts';
import { requireFirm } from '../../accounts/firm/index.ts';
import type { Actor, Caller } from '../../platform/context.ts';
import { handle, handleInSteps, type Route } from '../../platform/http/route.ts';
import { found } from '../../platform/problems.ts';
import { type Limit, spend } from '../../platform/rate-limit.ts';
import { renderXlsx } from '../../platform/rendering/render.ts';
import { readUpload } from '../../platform/spreadsheets/index.ts';
import { handIn, noRecord, tryHandingIn } from './answer.ts';
import { assignedOrders, auditDisclosure, countAssigned } from './assigned.ts';
import { importWorkList } from './import-work-list.ts';
import { LAYOUT, workList } from './work-list.ts';

const FILES: Limit = { name: 'work lists', max: 60, minutes: 15 };

/** Files are read and written one at a time for the whole portal, so an outsider gets only a share. */
const spendOnFile = (caller: Caller<Actor>): Promise<void> =>
  spend(
    { ...caller, transaction: (work) => caller.unconfined(work) },
    FILES,
    String(caller.actor.id),
  );

export const routes: Route[] = [
  handle(listAssignedOrders, async (ctx) => {
    const items = await assignedOrders(ctx);
    await auditDisclosure(ctx, items, 'List');
    return { items, totalCount: await countAssigned(ctx) };
  }),

  handle(openAssignedOrder, async (ctx, { params }) => {
    const order = found((await assignedOrders(ctx, params))[0], 'Order');
    await auditDisclosure(ctx, [order], 'Order');
    return order;
  }),

  handle(answerAssignedOrder, (ctx, { params, body }) =>
    handIn(ctx, params.id, () => ({ is: 'Result', result: body })),
  ),

  handle(delayAssignedOrder, (ctx, { params, body }) =>
    handIn(ctx, params.id, () => ({ is: 'Delay', ...body })),
  ),

  handle(handBackAssignedOrder, (ctx, { params, body }) =>
    handIn(ctx, params.id, () => ({ is: 'HandBack', ...body })),
  ),

  handleInSteps(clearAssignedOrders, async (caller, { body }) => {
    const items = [];
    for (const id of new Set(body.ids))
      items.push({ id, refusal: await tryHandingIn(caller, id, noRecord) });
    return { items };
  }),

  handleInSteps(downloadWorkList, async (caller) => {
    await spendOnFile(caller);
    const sheets = await caller.transaction(async (ctx) => {
      const orders = await assignedOrders(ctx);
      await auditDisclosure(ctx, orders, 'Sheet');
      return workList(orders, await ctx.unconfined(({ db }) => requireFirm(db)));
    });
    return renderXlsx(sheets, 'work-list');
  }),

  handleInSteps(uploadWorkList, async (caller, { file, body }) => {
    await spendOnFile(caller);
    return importWorkList(caller, await readUpload(LAYOUT, file.bytes), body.isPreview);
  }),
];
