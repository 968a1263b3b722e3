import * as z from 'zod';
import { MarginGroup } from '../../platform/choices.ts';
import { endpoint } from '../../platform/endpoint.ts';
import { Day, Money } from '../../platform/fields.ts';
import { pageOf, pageQuery } from '../../platform/paging.ts';

const access = 'Operations.Billing';

export const LONGEST_PERIOD_DAYS = 400;

export const periodQuery = { From: Day, To: Day };

const MarginFigures = z.object({
  orders: z.int(),
  revenue: Money,
  cost: Money.meta({ description: 'Owed to suppliers, or expected while they search' }),
  fees: Money.meta({
    description: 'Court and other fees, which are part of the revenue and are passed on',
  }),
  margin: Money,
  uncosted: z.int().meta({ description: "Suppliers' searches whose route had no cost" }),
});
export type MarginFigures = z.infer<typeof MarginFigures>;

const MarginRow = MarginFigures.extend({ id: z.string(), name: z.string() });
export type MarginRow = z.infer<typeof MarginRow>;

const Margins = pageOf(MarginRow).extend({
  total: MarginFigures,
  invoiced: Money,
  notYetInvoiced: Money,
  credited: Money.meta({ description: 'The revenue is the two before this, less this' }),
});
export type Margins = z.infer<typeof Margins>;

const marginQuery = { ...periodQuery, By: MarginGroup.default('Service') };

export const getMargins = endpoint({
  method: 'GET',
  path: '/gateway-api/v1/operations/margins',
  summary: "The firm's revenue, cost and margin in a period",
  access,
  query: z.object({ ...pageQuery(), ...marginQuery }),
  response: Margins,
});

export const exportMargins = endpoint({
  method: 'GET',
  path: '/gateway-api/v1/operations/margins/sheet',
  summary: 'The same as a workbook',
  access,
  query: z.object(marginQuery),
  download: true,
});
