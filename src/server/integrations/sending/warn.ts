import { requireCustomer } from '../../accounts/customers/index.ts';
import { requireBrand, sendLetter } from '../../accounts/firm/index.ts';
import { WORKING_STATUSES } from '../../accounts/user-directory/index.ts';
import type { Context } from '../../platform/context.ts';

async function recipientsOf({ db }: Context, customerId: number): Promise<Set<string>> {
  const administrators = await db
    .selectFrom('users')
    .innerJoin('userCustomers', 'userId', 'users.id')
    .select('email')
    .where((user) => user.and({ customerId, role: 'CustomerAdmin' }))
    .where('status', 'in', WORKING_STATUSES)
    .execute();
  const contacts = await db
    .selectFrom('contacts')
    .select('email')
    .where((contact) => contact.and({ customerId, isPrimary: true }))
    .execute();
  return new Set(
    [...administrators, ...contacts].flatMap(({ email }) => email?.toLowerCase() ?? []),
  );
}

interface Warning {
  readonly subject: string;
  readonly paragraphs: string[];
  readonly link: { readonly label: string; readonly path: string };
}

/** Mails the customer's administrators and its primary contact. */
export async function warnAdministrators(
  ctx: Context,
  customerId: number,
  compose: (customerName: string) => Warning,
): Promise<void> {
  const customer = await requireCustomer(ctx.db, customerId);
  const brand = await requireBrand(ctx.db, { id: customer.brandId });
  for (const to of await recipientsOf(ctx, customerId))
    await sendLetter(ctx, brand, { to, ...compose(customer.shortName) });
}
