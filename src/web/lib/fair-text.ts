import type { Period } from '../../contract/waiting-rules.ts';
import { defineText } from './text.ts';

/** The words for letters, waiting periods and disputes, which the customer's and the firm's screens share. */
export const fairText = defineText('fair-process', {
  en: {
    days_one: '{{count}} day',
    days_other: '{{count}} days',
    businessDays_one: '{{count}} business day',
    businessDays_other: '{{count}} business days',
    'topic.PreAdverse': 'Pre-adverse notice',
    'topic.Adverse': 'Final notice',
    'topic.DisputeReceived': 'Dispute received',
    'topic.DisputeResult': 'Outcome of the dispute',
    'topic.Reinserted': 'Item certified by its source',
    'outcome.Open': 'Open',
    'outcome.Verified': 'Verified',
    'outcome.Corrected': 'Report corrected',
    'opener.Applicant': 'The applicant',
    'opener.Customer': 'The customer',
    'opener.Firm': 'The screening firm',
    download: 'Download',
  },
});

export const periodText = ({ days: count, areBusinessDays }: Period): string =>
  fairText(areBusinessDays ? 'businessDays' : 'days', { count });
