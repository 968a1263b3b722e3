import { BILL_LIMITS, type BillColumns } from '../../../contract/screening/supplier-bills/bills.ts';
import type { BillColumnChoice } from '../../catalog/vendors/index.ts';
import { sortKey } from '../../platform/fold.ts';
import { withoutSsns } from '../../platform/log.ts';
import { invalidField } from '../../platform/problems.ts';
import {
  centsIn,
  type Layout,
  matchColumn,
  OVERLONG_ROW,
  readTitles,
  readUpload,
  requireOneSheet,
} from '../../platform/spreadsheets/index.ts';

// Reads a bill as the supplier sent it. Only the order's number and the amount are kept.

type Field = 'reference' | 'amount';

const USUAL: Layout<Field> = {
  columns: {
    reference: {
      title: 'Order Number',
      synonyms: `client reference, client ref, your reference, your ref, client code, reference number,
        reference, ref no, ref, order no, order id, order, file number`,
    },
    amount: {
      title: 'Amount',
      synonyms: 'line total, total, total cost, amount due, charge, cost, price, fee',
      kind: 'amount',
    },
  },
  maxRows: BILL_LIMITS.rows,
  rowsAre: 'searches',
};

export async function columnsOfBill(
  bytes: Buffer,
  lastTime: BillColumnChoice,
): Promise<BillColumns> {
  const columns = await readTitles(USUAL, bytes);
  function choose(field: Field): string | null {
    const same = columns.find(
      ({ title }) => sortKey(title) === sortKey(lastTime[`${field}Column`] ?? ''),
    );
    const likely = columns
      .map(({ title }) => ({ title, match: matchColumn(USUAL, title) }))
      .filter(({ match }) => match?.field === field)
      .toSorted((one, other) => (one.match?.rank ?? 0) - (other.match?.rank ?? 0));
    return (lastTime[`${field}Column`] ? same : likely[0])?.title ?? null;
  }
  return { columns, referenceColumn: choose('reference'), amountColumn: choose('amount') };
}

export interface ReadLine {
  readonly row: number;
  readonly reference: string | null;
  readonly amountCents: number;
}

/** "#50,002,764" and "50002764.0" are the order 50002764. Text without a digit, or like an SSN, is dropped. */
function referenceIn(text: string | null): string | null {
  const plain = (text ?? '').normalize('NFKC').replace(/^(order|ref)?\W*(no|#)?\W*(?=\d)/i, '');
  const number = /^(\d+|\d{1,3}(?:[,. ]\d{3})+)(?:[.,]00?)?$/
    .exec(plain)?.[1]
    ?.replaceAll(/\D/g, '');
  const reference = number ?? plain;
  return /^[\w.-]{0,59}\d[\w.-]{0,59}$/.test(reference) && withoutSsns(reference) === reference
    ? reference
    : null;
}

/** A row that names no order and repeats the sum of at least `fewest` rows above it is a total. */
function withoutTotals(
  rows: readonly (ReadLine & { saysTotal: boolean })[],
  fewest: number,
): ReadLine[] {
  const lines: ReadLine[] = [];
  const whole = { count: 0, cents: 0 };
  let section = { ...whole };
  for (const row of rows) {
    const repeats = ({ count, cents }: typeof whole): boolean =>
      cents === row.amountCents && count >= (row.saysTotal ? 1 : fewest);
    if (!row.reference && [whole, section].some(repeats)) {
      section = { count: 0, cents: 0 };
      continue;
    }
    lines.push(row);
    for (const sum of [whole, section]) {
      sum.count += 1;
      sum.cents += row.amountCents;
    }
  }
  return lines;
}

export async function linesOfBill(
  bytes: Buffer,
  reference: string,
  amount: string,
): Promise<ReadLine[]> {
  const { rows, overlongRows, ignoredSheets } = await readUpload<Field>(
    {
      ...USUAL,
      columns: {
        reference: { title: reference, synonyms: reference },
        amount: { title: amount, synonyms: amount, kind: 'amount' },
      },
      required: ['reference', 'amount'],
    },
    bytes,
  );
  if (overlongRows.length > 0)
    throw invalidField('file', `Row ${overlongRows[0]}: ${OVERLONG_ROW}`);
  requireOneSheet(ignoredSheets);
  const amounts = rows.flatMap(({ row, values }) => {
    const line = { row, reference: referenceIn(values.reference) };
    const amountCents = centsIn(values.amount ?? '');
    if (amountCents !== undefined)
      return { ...line, amountCents, saysTotal: /total/i.test(values.reference ?? '') };
    if (line.reference && values.amount)
      throw invalidField('file', `Row ${row}: “${values.amount}” is not an amount`);
    return [];
  });
  if (amounts.length === 0) throw invalidField('amountColumn', 'This column has no amounts');
  // Searches often cost the same, so a repeat of one row is a total only if the bill then adds up.
  const lines = withoutTotals(amounts, 1);
  return lines.at(-1) === amounts.at(-1) ? withoutTotals(amounts, 2) : lines;
}
