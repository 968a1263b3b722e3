import { requireCustomer } from '../../accounts/customers/index.ts';
import { requireBrand, sendLetter } from '../../accounts/firm/index.ts';
import {
  selectUsers,
  type User,
  userOf,
  WORKING_STATUSES,
} from '../../accounts/user-directory/index.ts';
import type { Context } from '../../platform/context.ts';
import type { Directory } from './directory.ts';

/**
 * A company can be several customers with one directory, which removes a leaver from only its own.
 * Only those who administer both sides are told, so no customer learns of another's staff.
 */
export async function warnOfAccessKept(
  ctx: Context,
  { customerId, name }: Directory,
  leaver: User,
): Promise<void> {
  const { db } = ctx;
  const ours = db.selectFrom('userCustomers').select('userId').where('customerId', '=', customerId);
  const administrators = await selectUsers(db)
    .where('id', 'in', ours)
    .where('role', '=', 'CustomerAdmin')
    .where('status', 'in', WORKING_STATUSES)
    .execute();
  const customer = await requireCustomer(db, customerId);
  for (const { email, customerIds } of administrators.map(userOf)) {
    const kept = [];
    for (const id of leaver.customerIds.filter(
      (one) => one !== customerId && customerIds.includes(one),
    ))
      kept.push((await requireCustomer(db, id)).shortName);
    if (kept.length === 0) continue;
    await sendLetter(ctx, await requireBrand(db, { id: customer.brandId }), {
      to: email,
      subject: `Someone who left ${customer.shortName} can still sign in`,
      paragraphs: [
        `The directory behind the connection "${name}" removed ${leaver.firstName} ${leaver.lastName} (${leaver.email}) from ${customer.shortName}. They keep their access to ${kept.join(', ')}.`,
        'If they have left there too, suspend them.',
      ],
      link: { label: 'Open the users', path: '/admin/users' },
    });
  }
}
