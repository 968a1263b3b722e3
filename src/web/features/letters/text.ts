import { defineText } from '../../lib/text.ts';

export const t = defineText('letters', {
  en: {
    title: 'Letters',
    description: 'What goes to applicants: the letters that wait for the post, and their wording.',
    toPost: 'To post',
    'toPost.help':
      'These could not be emailed. Enclose the Summary of Rights with each that carries a report.',
    'empty.title': 'Nothing to post',
    'empty.text':
      'A letter waits here if its email is refused or bounces, or if there is no address for one.',
    noAddress: 'No postal address is known. Ask the customer.',
    waitingSince: 'Since {{date}}',
    posted: 'Mark as posted',
    rights: 'Summary of Rights',
    'rights.missing':
      'Upload the official Summary of Rights. Every pre-adverse notice must carry it, and none does until you have.',
    'rights.uploaded': 'Uploaded {{date}}. Later notices carry this file.',
    'rights.help': 'The Consumer Financial Protection Bureau publishes it. A PDF of up to 2 MB.',
    upload: 'Upload',
    replace: 'Replace',
    key: 'Evidence key',
    'key.help': "Give this fingerprint to anyone who checks one of the firm's evidence bundles.",
    notices: 'Wording of the notices',
    enclosures: 'Letters for a service',
    'enclosures.help': "Enclosed with a pre-adverse notice that rests on that service's result.",
    standard: 'Standard wording',
    changed: 'Changed {{date}}',
    none: 'None',
    edit: 'Edit',
    editLetter: 'Edit the letter: {{name}}',
    subject: 'Subject',
    body: 'Text',
    'body.help': 'An empty line starts a paragraph. These are filled in:',
    'reset.ActionLetter': 'Restore the standard wording',
    'reset.ServiceSpecific': 'Remove this letter',
    save: 'Save',
  },
});
