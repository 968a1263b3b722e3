import type { Invoice, InvoiceLine } from '../../../contract/billing/invoices/invoices.ts';
import { type DateStyle, formatDate } from '../../../contract/platform/dates.ts';
import { formatMoney } from '../../../contract/platform/fields.ts';
import { formatPostalAddress } from '../../../contract/platform/postal.ts';
import { requireCustomer } from '../../accounts/customers/index.ts';
import { requireBrand, requireFirm } from '../../accounts/firm/index.ts';
import type { Context } from '../../platform/context.ts';
import type { Block, Document } from '../../platform/rendering/document.ts';
import { groupsOf } from './detail.ts';
import { KIND_WORDS, periodOf, STATUS_WORDS } from './wording.ts';

const AMOUNT = { title: 'Amount', align: 'right' } as const;

const heading = (text: string): Block => ({ kind: 'heading', level: 1, text });

function statusBlock(invoice: Invoice, style: DateStyle): Block {
  const { balance, status, dueOn } = invoice;
  if (balance > 0) {
    return {
      kind: 'callout',
      tone: status === 'Overdue' ? 'attention' : 'neutral',
      title: `${formatMoney(balance)} due on ${formatDate(dueOn, style)}`,
      text: invoice.paymentInstructions,
    };
  }
  const text = balance < 0 ? `We owe you ${formatMoney(-balance)}.` : 'Nothing is left to pay.';
  return { kind: 'callout', tone: 'good', title: STATUS_WORDS[status], text };
}

function transactions({ transactionList }: Invoice, style: DateStyle): Block[] {
  if (transactionList.length === 0) return [];
  const rows = transactionList.map(({ madeOn, kind, note, cardFee, amount, isReversed }) => [
    formatDate(madeOn, style),
    isReversed ? `${KIND_WORDS[kind]}, reversed` : KIND_WORDS[kind],
    [note, cardFee !== 0 && `card fee of ${formatMoney(Math.abs(cardFee))} on top`]
      .filter(Boolean)
      .join(', '),
    formatMoney(amount),
  ]);
  const columns = [{ title: 'Date' }, { title: 'Kind' }, { title: 'Note', isWide: true }, AMOUNT];
  return [heading('Transactions'), { kind: 'table', columns, rows }];
}

function lineTable(lines: readonly InvoiceLine[], style: DateStyle): Block {
  const groups = [...groupsOf(lines, ({ profileId }) => profileId).values()].map((group) => ({
    title:
      [group[0]?.profileNumber, group[0]?.profileName].filter(Boolean).join(' ') || 'No profile',
    rows: group.map((line) => [
      line.isCredited ? `${line.description}, credited` : line.description,
      line.orderNumber ?? '',
      formatDate(line.chargedOn, style),
      formatMoney(line.amount),
    ]),
  }));
  const columns = [
    { title: 'Item' },
    { title: 'Order', width: 54 },
    { title: 'Date', width: 56 },
    { ...AMOUNT, width: 60 },
  ];
  return { kind: 'groupedTable', columns, groups };
}

export async function invoiceDocument(ctx: Context, invoice: Invoice): Promise<Document> {
  const customer = await requireCustomer(ctx.db, invoice.customerId);
  const brand = await requireBrand(ctx.db, { id: customer.brandId });
  const firm = await requireFirm(ctx.db);
  const party = (...parts: (string | null)[]): string => parts.filter(Boolean).join('\n');
  const facts: Block = {
    kind: 'facts',
    facts: [
      ['From', party(firm.name, formatPostalAddress(firm))],
      ['Billed to', party(invoice.billedTo, invoice.billedAddress)],
      ['Customer number', customer.customerNumber],
      ['Covers', periodOf(invoice, customer)],
      ['Profiles', String(invoice.numberOfProfiles)],
      ['Orders', String(invoice.numberOfOrders)],
      ['Total', formatMoney(invoice.total)],
      ['Transactions', formatMoney(invoice.transactions)],
      ['Balance', { text: formatMoney(invoice.balance), tone: 'neutral' }],
    ],
  };
  const codes: Block = {
    kind: 'table',
    columns: [{ title: 'Accounting code', isWide: true }, AMOUNT],
    rows: invoice.accountingCodes.map((one) => [one.code ?? 'No code', formatMoney(one.amount)]),
  };
  return {
    title: `Invoice ${invoice.invoiceNumber}`,
    subtitle: `Issued on ${formatDate(invoice.invoiceDate, customer)}`,
    brand,
    footer: [`Invoice ${invoice.invoiceNumber}`, brand.supportEmail, brand.supportPhone]
      .filter(Boolean)
      .join(' · '),
    isSample: ctx.isDemo,
    blocks: [
      statusBlock(invoice, customer),
      facts,
      ...transactions(invoice, customer),
      heading('By accounting code'),
      codes,
      heading('By profile'),
      lineTable(invoice.lines, customer),
    ],
  };
}
