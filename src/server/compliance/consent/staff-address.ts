import { sql } from 'kysely';
import type { Context } from '../../platform/context.ts';
import { mailboxOf } from '../../platform/mailbox.ts';
import type { ProfileRow } from '../../profiles/profiles/index.ts';

export interface StaffMember {
  readonly firstName: string;
  readonly lastName: string;
  readonly mailboxes: readonly string[];
}

/** A customer's own users, and whoever sent the invitation, if one is named. */
export async function staffOf(
  ctx: Context,
  customerId: number,
  senderId = 0,
): Promise<StaffMember[]> {
  const users = await ctx.unconfined(({ db }) =>
    db
      .selectFrom('users')
      .select(['email', 'login', 'firstName', 'lastName'])
      .where(
        'id',
        'in',
        sql<number>`(select user_id from user_customers where customer_id = ${customerId} union select ${senderId}::integer)`,
      )
      // Anyone can ask for an account in anyone's name.
      .where('status', '!=', 'Pending')
      .execute(),
  );
  return users.map(({ email, login, ...name }) => ({
    ...name,
    mailboxes: [email, login].map(mailboxOf),
  }));
}

/** Whether the profile's mail would reach one of its customer's own users, who could then consent. */
export async function isStaffAddress(
  ctx: Context,
  { customerId, emailAddress }: Pick<ProfileRow, 'customerId' | 'emailAddress'>,
): Promise<boolean> {
  const mailbox = mailboxOf(emailAddress ?? '');
  return (await staffOf(ctx, customerId)).some(({ mailboxes }) => mailboxes.includes(mailbox));
}
