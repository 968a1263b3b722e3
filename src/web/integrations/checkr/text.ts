import { defineText } from '../../lib/text.ts';

export const t = defineText('checkr', {
  en: {
    description:
      "For a hiring system that already speaks Checkr's API. You change only its address and its key.",
    'step.address':
      "In the other system, replace Checkr's address, https://api.checkr.com/v1, with the one above.",
    'step.key':
      'Replace its API key with the key of this connection. The same key signs the webhooks.',
    'step.slugs': 'If it already sends package slugs, choose Edit and give each package its slug.',
    'step.notAffiliated':
      'Order one check as a test. This portal supports the common part of the API, and is not affiliated with Checkr.',
    slugs: 'Package slugs',
    'slugs.help':
      'What the other system calls each package. Leave one empty to use the slug shown.',
    'slugs.standard': "Each package's number, in lower case",
    webhooks: 'Webhooks',
    'webhooks.help':
      'Where its events are posted. The other system can also add these through the API.',
    'webhooks.none': 'None',
    'webhook.url': 'Webhook address {{number}}',
    'webhook.add': 'Add a webhook',
    'webhook.remove': 'Remove webhook {{number}}',
    includesObject: 'Include the whole object, which can hold names and results',
    withObjects: '{{url}}, with whole objects',
  },
});
