import { type DateFormat, dayOf } from '../../../contract/dates.ts';
import type { ConfigurableField } from '../../../contract/profiles/config.ts';
import { COLUMNS_OF, type ImportField } from '../../../contract/profiles/import.ts';
import type { Context } from '../../platform/context.ts';
import { requireCustomer, requireProfileConfig } from '../customers/index.ts';

/** What one customer asks of its rows. */
export interface ImportRules {
  readonly dateFormat: DateFormat;
  readonly today: string;
  readonly required: readonly ImportField[];
  /** What the customer does not collect. It is neither checked nor saved. */
  readonly hidden: readonly ImportField[];
  /** Empty where the customer keeps no list. */
  readonly positions: readonly string[];
  readonly accountingCodes: readonly string[];
}

export const DEFAULT_RULES: Omit<ImportRules, 'today'> = {
  dateFormat: 'MM/dd/yyyy',
  required: ['lastName'],
  hidden: [],
  positions: [],
  accountingCodes: [],
};

const columnsOf = (fields: readonly ConfigurableField[]): ImportField[] =>
  fields.flatMap((field) => COLUMNS_OF[field] ?? []);

export async function rulesFor({ db, now }: Context, customerId: number): Promise<ImportRules> {
  const { dateFormat, timeZone } = await requireCustomer(db, customerId);
  const config = await requireProfileConfig(db, customerId);
  const required = columnsOf(config.requiredFields).filter((field) => field !== 'addressLine2');
  return {
    dateFormat,
    today: dayOf(now, timeZone),
    required: [...DEFAULT_RULES.required, ...required],
    hidden: columnsOf(config.hiddenFields),
    positions: config.positions,
    accountingCodes: config.accountingCodes,
  };
}
