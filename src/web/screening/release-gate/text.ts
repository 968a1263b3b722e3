import { defineText } from '../../lib/text.ts';

export const t = defineText('outdated-reports', {
  en: {
    'categories.title': 'Charge categories',
    'categories.description':
      "Charges that came without a category. Until one is confirmed, a customer's policy puts it to a person.",
    'categories.empty': 'Every recent charge has its category',
    'categories.empty.text':
      "A supplier's charges of the last {{days}} days come here if nobody has confirmed their text before.",
    'categories.records_one': 'On {{count}} record',
    'categories.records_other': 'On {{count}} records',
    'categories.of': 'Category of {{description}}',
    'categories.confirm': 'Confirm',
    title: 'Outdated reports',
    description:
      "Issued reports that today's rules, or what the firm has learned since, would decide differently. None changes until you reissue it.",
    report: 'Report',
    issued: 'Issued {{date}}',
    differences: 'What would change',
    'kind.Added': 'Added',
    'kind.Removed': 'Removed',
    'kind.Changed': 'Changed',
    'kind.Review': 'To review',
    none: 'Nothing any longer. Reissuing takes it off this list and changes nothing.',
    actions: 'Actions',
    reissue: 'Reissue',
    'reissue.label': 'Reissue the report on {{name}}',
    'reissue.title': 'Reissue the report on {{name}}?',
    'reissue.text':
      'Its earlier versions are withdrawn, and {{customer}} is told. Any adverse action is held. If a record is added, the applicant is told too.',
    'reissueAll.title_one': 'Reissue the selected report?',
    'reissueAll.title_other': 'Reissue these {{count}} reports?',
    'reissueAll.text':
      "Each report's earlier versions are withdrawn, and its customer is told. Any adverse action is held. If a record is added, the applicant is told too.",
    tooMany: 'Select up to {{max}} reports at a time',
    check: 'Check all reports',
    'check.whole': 'The latest check began on {{when}}.',
    'check.incomplete':
      'This check began on {{when}}. The list lacks any report that it has not checked.',
    'check.details': 'Details',
    reissued: 'The report was reissued',
    inReview: 'The report was withdrawn, and a search now waits in Review',
    'empty.title': 'No report is known to be outdated',
    'empty.text':
      'Reports are compared with the rules after an upgrade, whenever a rule changes or a case is sealed or corrected, and once a week.',
  },
});
