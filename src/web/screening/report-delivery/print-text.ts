import { defineText } from '../../lib/text.ts';

export const t = defineText('print-report', {
  en: {
    'print.letters': 'Include notices',
    'print.identifiers': 'Include the full SSN and birth date',
    'print.comments': 'Include comments',
    'print.oneFile': 'All in one file',
    'print.oneFile.help': 'Otherwise you get a zip with one PDF for each profile',
    'print.download': 'Download',
    'print.title': 'Print reports',
    'print.byNumber': 'By profile number',
    'print.numbers': 'Profile numbers',
    'print.numbers.help': 'Up to {{max}}, separated by spaces, commas or lines',
    'print.numbers.count': 'Enter from 1 to {{max}} profile numbers',
    'print.numbers.invalid': '{{text}} is not a profile number',
    'print.byBatch': 'By batch import',
    'print.byBatch.help':
      'It is printed in the background, as a zip with up to ten reports in each PDF.',
    'print.reference': 'Outside reference',
    'print.reference.help': 'As it was given at import',
    'print.downloadBatch': 'Download batch',
    'print.downloadBatchOf': 'Download batch {{id}}',
    'print.batch': 'Batch {{id}}',
    'print.profiles_one': '{{count}} profile',
    'print.profiles_other': '{{count}} profiles',
    'print.noBatches': 'Your latest imports will be listed here.',
  },
});
