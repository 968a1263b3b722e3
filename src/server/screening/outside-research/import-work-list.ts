import { sql } from 'kysely';
import type { SheetOutcome } from '../../../contract/screening/outside-research/research.ts';
import { requireFirm } from '../../accounts/firm/index.ts';
import type { Actor, Caller, UserContext } from '../../platform/context.ts';
import { dateOrderOf, OVERLONG_ROW, type Table } from '../../platform/spreadsheets/index.ts';
import { type Answer, tryHandingIn } from './answer.ts';
import { type Assigned, assignedOrders, auditDisclosure } from './assigned.ts';
import { answerIn, BadRow, requireSameOrder, resultIn, type Row } from './read-rows.ts';
import { DATE_FIELDS, type Field } from './work-list.ts';

type Remark = SheetOutcome['errors'][number];

interface Planned {
  readonly row: number;
  readonly order: Assigned;
  readonly answer: Answer;
}

interface Plan {
  readonly planned: Planned[];
  readonly errors: Remark[];
  readonly skipped: Remark[];
  blankRows: number;
}

const numberIn = ({ values }: Row): string => (values.order ?? '').replaceAll(/[\s,.'’#]/g, '');

/** Whether the supplier's own last answer to each order that it has had found anything. Null if it gave none. */
async function pastAnswers(
  ctx: UserContext,
  numbers: readonly string[],
): Promise<Map<string, boolean | null>> {
  const { rows } = await ctx.unconfined(({ db }) =>
    sql<{ orderNumber: string; isHit: boolean | null }>`
      select order_number, case when ending = 'Answered' then (select is_hit from order_answers as answer
        where answer.order_id = orders.id and answer.vendor_id = attempt.vendor_id
        order by answer.id desc limit 1) end as is_hit
      from vendor_orders as attempt join orders on orders.id = attempt.order_id
      where attempt.vendor_id = ${ctx.actor.vendorId} and order_number = any(${numbers}::text[])
      order by attempt.id`.execute(db),
  );
  return new Map(rows.map(({ orderNumber, isHit }) => [orderNumber, isHit]));
}

/** Why a row of an order that has left the list enters nothing. A changed result must not pass for a repeat. */
function whySkipped(row: Row, wasHit: boolean | null | undefined): string {
  const number = numberIn(row);
  if (wasHit === undefined)
    throw new BadRow(
      row,
      number ? `You have no order “${row.values.order}”` : 'The order number is missing',
    );
  if (wasHit === null) return `Order ${number} is no longer on your list`;
  if (resultIn(row) === (wasHit ? 'Clear' : 'Finding'))
    throw new BadRow(
      row,
      `Order ${number} was already answered with “${wasHit ? 'Record found' : 'No record'}”. Tell the firm at once if that was wrong, and delete this row`,
    );
  return `Order ${number} was already answered. To add to that result or change it, tell the firm`;
}

async function planOf(ctx: UserContext, table: Table<Field>): Promise<Plan> {
  const orderNumbers = [...new Set(table.rows.map(numberIn))];
  const open = new Map(
    (await assignedOrders(ctx, { orderNumbers })).map((one) => [one.orderNumber, one]),
  );
  const past = await pastAnswers(ctx, orderNumbers);
  const { dateFormat } = await ctx.unconfined(({ db }) => requireFirm(db));
  const dates = { dateFormat: dateOrderOf(table, DATE_FIELDS, dateFormat), now: ctx.now };
  const plan: Plan = { planned: [], errors: [], skipped: [], blankRows: 0 };
  function noting(read: () => void): void {
    try {
      read();
    } catch (error) {
      if (!(error instanceof BadRow)) throw error;
      plan.errors.push({ row: error.row, message: error.message });
    }
  }

  const filled = new Map<Assigned, [Row, ...Row[]]>();
  for (const row of table.rows) {
    noting(() => {
      if (table.overlongRows.includes(row.row)) throw new BadRow(row, OVERLONG_ROW);
      const order = open.get(numberIn(row));
      // An unfilled row is compared too, since it can be the only one that shows a column to be out of step.
      if (order) requireSameOrder(row, order, dates);
      if (!resultIn(row)) plan.blankRows += 1;
      else if (order) filled.set(order, [...(filled.get(order) ?? []), row] as [Row, ...Row[]]);
      else plan.skipped.push({ row: row.row, message: whySkipped(row, past.get(numberIn(row))) });
    });
  }
  for (const [order, rows] of filled) {
    noting(() => {
      const [{ row }] = rows;
      const answer = answerIn(rows, order, dates);
      if (answer.is === 'Delay' && answer.expectedOn === order.dueOn)
        plan.skipped.push({ row, message: `Order ${order.orderNumber} has this date already` });
      else plan.planned.push({ row, order, answer });
    });
  }
  return plan;
}

const byRow = <Line extends { row: number }>(lines: readonly Line[]): Line[] =>
  lines.toSorted((one, other) => one.row - other.row);

/** One bad row stops them all, because it may hold a case that belongs to another row's order. */
export async function importWorkList(
  caller: Caller<Actor>,
  table: Table<Field>,
  isPreview: boolean,
): Promise<SheetOutcome> {
  const { planned, errors, skipped, blankRows } = await caller.transaction(async (ctx) => {
    const plan = await planOf(ctx, table);
    await auditDisclosure(
      ctx,
      plan.planned.map(({ order }) => order),
      'List',
    );
    return plan;
  });
  const isSaved = !isPreview && errors.length === 0;
  const answers: SheetOutcome['answers'] = [];
  for (const { row, order, answer } of planned) {
    const refusal = isSaved && (await tryHandingIn(caller, order.id, () => answer));
    if (refusal) errors.push({ row, message: refusal });
    else
      answers.push({
        row,
        name: order.name,
        place: order.place,
        result: answer.is === 'Result' ? answer.result.outcome : answer.is,
        cases: answer.is === 'Result' ? answer.result.records.length : 0,
      });
  }
  const unread = [...table.ignoredColumns, ...table.ignoredSheets];
  return { isSaved, answers, blankRows, unread, errors: byRow(errors), skipped: byRow(skipped) };
}
