import { defineText } from '../../lib/text.ts';

export const t = defineText('deliveries', {
  en: {
    deliveries: 'Deliveries',
    'deliveries.empty': 'No messages',
    when: 'When',
    answer: 'Last answer',
    attempts: 'Attempts',
    actions: 'Actions',
    'state.Pending': 'Pending',
    'state.Delivered': 'Delivered',
    'state.Failed': 'Failed',
    'state.Skipped': 'Skipped',
    'answer.status': 'HTTP {{status}}',
    'answer.Forbidden': 'Address not allowed',
    'answer.Unreachable': 'No answer',
  },
});
