import { defineText } from '../../lib/text.ts';

export const t = defineText('ashby', {
  en: {
    description:
      'Recruiters start and cancel a background check from an interview plan, and see its status there.',
    apiKey: 'Ashby API key',
    'apiKey.new':
      'Make one in Ashby with permission to write candidates. It is sent only to Ashby, with each status.',
    'apiKey.kept': 'Leave this empty to keep the stored key.',
    canceling: 'Canceling in Ashby',
    'canceling.on': 'Cancels the screening',
    'canceling.off':
      'Cancels an invitation. Once the searches have begun, someone who may cancel them is asked to',
    'step.register':
      'Ask your screening firm whether Ashby already lists it as an assessment partner. If not, the firm gives Ashby the address above.',
    'step.key': "In Ashby, turn on the firm's integration and enter the key of this connection.",
    'step.stage':
      "Add an assessment to each job's interview plan, and choose a package or a position for it. Ask Ashby for custom fields if recruiters should enter the job's place each time.",
  },
});
