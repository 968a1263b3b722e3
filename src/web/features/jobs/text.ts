import { defineText } from '../../lib/text.ts';

export const t = defineText('jobs', {
  en: {
    title: 'Jobs',
    description:
      'The work that the portal does in the background, such as mail, charges and reports.',
    'tab.failures': 'Failures',
    'tab.queues': 'Queues',
    waiting: 'Waiting',
    running: 'Running',
    retrying: 'Retrying',
    failed: 'Failed',
    oldestWait: 'Oldest wait',
    noWait: 'None',
    seconds: '{{count}} s',
    minutes: '{{count}} min',
    hours: '{{count}} h',
    queue: 'Queue',
    job: 'Job',
    error: 'Error',
    noError: 'No message',
    attempts: 'Attempts',
    lastTry: 'Last attempt',
    nextTry: 'Next at {{time}}',
    actions: 'Actions',
    retry: 'Retry',
    'retry.of': 'Retry {{queue}}, {{id}}',
    retryAll: 'Retry all',
    retryQueue: 'Retry these',
    retried_one: '{{count}} job will run again shortly',
    retried_other: '{{count, number}} jobs will run again shortly',
    only: 'Only {{queue}}',
    showAll: 'Show all queues',
    'empty.title': 'Nothing has failed',
    'empty.text':
      'A job that fails is retried by itself. If it never succeeds, it stays here for 30 days.',
  },
});
