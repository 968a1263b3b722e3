import { defineText } from '../../lib/text.ts';

export const t = defineText('greenhouse', {
  en: {
    description:
      'Recruiters send a background check from an interview stage, and see its status there.',
    addresses: 'Addresses for Greenhouse',
    'step.register':
      "Ask your screening firm whether Greenhouse already lists it as an assessment partner. If not, the firm sends these four addresses to Greenhouse's partnerships team.",
    'step.key': 'Give the key of this connection to your Greenhouse account manager.',
    'step.stage':
      "Add the firm's stage to each job's interview plan, and choose a package or a position for it.",
  },
});
