import { type DateStyle, formatDate, formatDateTime } from '../../../contract/dates.ts';
import type { Profile } from '../../../contract/profiles/profile.ts';
import { t } from './text.ts';

/** Where a profile stands, and what happens next. */
export function standingOf(profile: Profile, style: DateStyle): { title: string; text?: string } {
  const { status, ordersCount, completedOrdersCount, expectedOn, completedAt, flags } = profile;
  const count = ordersCount - completedOrdersCount;
  switch (status) {
    case 'Draft': {
      const empty = profile.transmittedAt ? 'reopened' : 'bare';
      const stage = count > 0 ? 'ready' : empty;
      return { title: t(`standing.${stage}.title`), text: t(`standing.${stage}.text`) };
    }
    // Review reads like any other wait: that a result is being reviewed must not hint at what it is.
    case 'InProgress':
    case 'InReview':
      if (flags.serviceAlerts)
        return { title: t('standing.asked.title'), text: t('standing.asked.text') };
      return {
        title: t('standing.running.title', { count }),
        text: expectedOn
          ? t('standing.running.text', { when: formatDate(expectedOn, style) })
          : undefined,
      };
    case 'Completed': {
      const text = flags.flagged ? 'standing.flagged.text' : 'standing.done.text';
      return {
        title: t('standing.done.title'),
        text: completedAt ? t(text, { when: formatDateTime(completedAt, style) }) : undefined,
      };
    }
    default:
      return { title: t(`standing.${status}.title`), text: t(`standing.${status}.text`) };
  }
}
