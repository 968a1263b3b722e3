import { on } from '../../platform/jobs/job.ts';
import { requireCustomer } from '../customers/index.ts';
import { requireBrand, sendLetter } from '../firm/index.ts';
import { requireProfile } from '../profiles/index.ts';
import { findUser } from '../users/index.ts';

/** Tells the person who entered a profile that it is complete, if they may still see it. */
export const mailCompletion = on('profile.completed', 'mail-completion', (caller, { profileId }) =>
  caller.transaction(async (ctx) => {
    const profile = await requireProfile(ctx.db, profileId);
    const user = profile.enteredBy === null ? undefined : await findUser(ctx.db, profile.enteredBy);
    if (user?.status !== 'Active' || !user.permissions.includes('Profiles.View')) return;
    if (user.role !== 'BusinessOwner' && !user.customerIds.includes(profile.customerId)) return;

    const customer = await requireCustomer(ctx.db, profile.customerId);
    await sendLetter(ctx, await requireBrand(ctx.db, { id: customer.brandId }), {
      to: user.email,
      subject: `Screening complete: profile ${profile.profileNumber}`,
      paragraphs: [
        `Hello ${user.firstName},`,
        `The screening of ${profile.name} for ${customer.shortName} is complete. ` +
          'Sign in to read the report.',
      ],
      link: { label: 'Open the profile', path: `/profiles/${profile.id}` },
    });
  }),
);
