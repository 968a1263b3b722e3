import { defineText } from '../../lib/text.ts';

export const t = defineText('hiring', {
  en: {
    place: 'Default job location',
    'place.help':
      "The job's place decides which laws apply. This one is used unless the request comes with a position that has its own.",
    'place.customers': "The customer's address",
    city: 'City',
    county: 'County',
    accountingCode: 'Accounting code',
    'accountingCode.help': 'Optional. It is put on each profile that this connection makes.',
    told: 'What it is told',
    'told.text': 'A status and a link behind sign-in, never a result',
    'step.positions':
      'For jobs in other places, add positions with a package and a location under Admin → Positions and sites.',
    'step.test':
      'Send one check to a test candidate. This connector follows the documents of {{system}}, and has not met the live service.',
  },
});
