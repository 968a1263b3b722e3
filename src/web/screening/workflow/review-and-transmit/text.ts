import { defineText } from '../../../lib/text.ts';

export const t = defineText('transmit', {
  en: {
    addServices: 'Add services',
    review: 'Review and transmit',
    transmit: 'Transmit',
    'transmit.title': 'Transmit {{name}}',
    'transmit.empty':
      '{{name}} has no order, so it will not be run. Add its details first if you want it.',
    'transmit.unsigned':
      'The applicant has not yet signed their invitation, which also asks for their details. Transmit now only if you hold their authorization on your own form.',
    'transmit.addIdentifiers': 'Add the SSN or date of birth',
    'transmit.certify': 'By transmitting, you certify that:',
    'transmit.copy': 'The applicant asked for a free copy of the report',
    'transmit.accept': 'I certify these statements on behalf of {{customer}}',
  },
});
