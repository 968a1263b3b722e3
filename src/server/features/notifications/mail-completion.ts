import { on } from '../../platform/jobs/job.ts';
import { requireCustomer } from '../customers/index.ts';
import { requireBrand, sendLetter } from '../firm/index.ts';
import { requireProfile } from '../profiles/index.ts';
import { findUser } from '../users/index.ts';
import { followerIdsOf } from './followers.ts';

/** Tells a profile's followers that it is complete, as far as they may still see it. */
export const mailCompletion = on('profile.completed', 'mail-completion', (caller, { profileId }) =>
  caller.transaction(async (ctx) => {
    const profile = await requireProfile(ctx.db, profileId);
    const customer = await requireCustomer(ctx.db, profile.customerId);
    const brand = await requireBrand(ctx.db, { id: customer.brandId });
    for (const userId of await followerIdsOf(ctx.db, profile)) {
      const user = await findUser(ctx.db, userId);
      if (user?.status !== 'Active' || !user.permissions.includes('Profiles.View')) continue;
      if (user.role !== 'BusinessOwner' && !user.customerIds.includes(customer.id)) continue;
      await sendLetter(ctx, brand, {
        to: user.email,
        subject: `Screening complete: profile ${profile.profileNumber}`,
        paragraphs: [
          `Hello ${user.firstName},`,
          `The screening of ${profile.name} for ${customer.shortName} is complete. ` +
            'Sign in to read the report.',
        ],
        link: { label: 'Open the profile', path: `/profiles/${profile.id}` },
      });
    }
  }),
);
