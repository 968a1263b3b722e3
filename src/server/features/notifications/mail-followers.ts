import { isPermitted } from '../../../contract/endpoint.ts';
import type { Permission } from '../../../contract/permissions.ts';
import type { Context } from '../../platform/context.ts';
import { requireCustomer } from '../customers/index.ts';
import { requireBrand, sendLetter } from '../firm/index.ts';
import { requireProfile } from '../profiles/index.ts';
import { findUser } from '../users/index.ts';
import { followerIdsOf } from './followers.ts';

interface News {
  readonly needs: readonly Permission[];
  readonly subject: string;
  readonly text: (applicant: string, customer: string) => string;
  readonly linkLabel: string;
}

/** Writes to a profile's followers, as far as they may still see what it is about. */
export async function mailFollowers(ctx: Context, profileId: number, news: News): Promise<void> {
  const profile = await requireProfile(ctx.db, profileId);
  const customer = await requireCustomer(ctx.db, profile.customerId);
  const brand = await requireBrand(ctx.db, { id: customer.brandId });
  for (const userId of await followerIdsOf(ctx.db, profile)) {
    const user = await findUser(ctx.db, userId);
    if (user?.status !== 'Active' || !isPermitted(news.needs, user)) continue;
    if (user.role !== 'BusinessOwner' && !user.customerIds.includes(customer.id)) continue;
    await sendLetter(ctx, brand, {
      to: user.email,
      subject: `${news.subject}: profile ${profile.profileNumber}`,
      paragraphs: [`Hello ${user.firstName},`, news.text(profile.name, customer.shortName)],
      link: { label: news.linkLabel, path: `/profiles/${profile.id}` },
    });
  }
}
