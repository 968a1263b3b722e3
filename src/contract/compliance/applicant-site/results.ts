import * as z from 'zod';
import { endpoint } from '../../platform/endpoint.ts';
import { Id, IdParams, Instant, orNull, paragraph } from '../../platform/fields.ts';
import { Letter, LetterWords } from '../../profiles/letters/letters.ts';
import { ItemKey, ItemKeys, ReportItem, Statement } from '../../screening/report/report-items.ts';
import { Language } from '../consent/invitations.ts';
import { DisputeKind, DisputeSummary } from '../disputes/disputes.ts';
import { NewRightsRequest, RightKind, RightsSummary } from '../rights-requests/rights-requests.ts';
import { BY_LINK, SITE } from './visit.ts';

const READ = { ...BY_LINK, method: 'GET' } as const;
const WRITE = { ...BY_LINK, method: 'POST' } as const;

export const sendCode = endpoint({
  ...WRITE,
  path: `${SITE}/code`,
  summary: "Email a one-time code to the profile's address",
  body: z.object({ language: Language.default('en') }),
});

export const enterCode = endpoint({
  ...WRITE,
  path: `${SITE}/session`,
  summary: 'Exchange the code for a session, which opens the results for an hour',
  body: z.object({
    code: z
      .string()
      .trim()
      .regex(/^\d{6}$/, 'Enter the six digits'),
  }),
  response: z.object({ session: z.string() }),
});

export const FileRequestStatus = z.enum(['None', 'Waiting', 'Ready', 'Refused']);
export type FileRequestStatus = z.infer<typeof FileRequestStatus>;

const OwnDispute = DisputeSummary.extend({
  kind: DisputeKind,
  explanation: z.string().nullable(),
  findings: z.array(z.object({ item: ReportItem, action: z.enum(['Keep', 'Correct', 'Delete']) })),
  requests: z.array(RightsSummary),
  mayAsk: z.array(RightKind),
});
export type OwnDispute = z.infer<typeof OwnDispute>;

const Results = z.object({
  items: z.array(ReportItem),
  statements: z.array(Statement),
  letters: z.array(
    Letter.pick({
      id: true,
      topic: true,
      isSuperseded: true,
      createdAt: true,
      openedAt: true,
    }).extend({
      ...LetterWords.shape,
      spanish: LetterWords.optional(),
    }),
  ),
  disputes: z.array(OwnDispute),
  disputedKeys: z.array(z.string()),
  questions: z.array(
    z.object({ orderId: Id, serviceName: z.string(), text: z.string(), askedAt: Instant }),
  ),
  splitSpecimens: z.array(z.object({ orderId: Id, isRequested: z.boolean() })).meta({
    description: 'Drug tests whose split specimen the applicant may have tested',
  }),
  canRespond: z.boolean(),
  canWithdraw: z.boolean(),
  hasConsent: z.boolean(),
  file: FileRequestStatus,
  fileDueOn: z.string().nullable(),
});
export type Results = z.infer<typeof Results>;

export const getResults = endpoint({
  ...READ,
  path: `${SITE}/results`,
  summary: "The report's items, with the applicant's letters, disputes and open questions",
  response: Results,
});

export const downloadOwnReport = endpoint({
  ...READ,
  path: `${SITE}/report`,
  summary: 'The report as a PDF, with identifiers masked',
  download: true,
});

export const downloadOwnConsent = endpoint({
  ...READ,
  path: `${SITE}/consent`,
  summary: 'What was signed online, as a PDF',
  download: true,
});

export const openLetter = endpoint({
  ...WRITE,
  path: `${SITE}/letters/{id}/opened`,
  summary: 'Record that a letter was read',
  params: IdParams,
});

export const downloadOwnLetter = endpoint({
  ...READ,
  path: `${SITE}/letters/{id}`,
  summary: 'A letter with its enclosures and the report that it carried, as a PDF',
  params: IdParams,
  download: true,
});

const Text = z.object({ text: paragraph(4000) });

export const writeStatement = endpoint({
  ...WRITE,
  path: `${SITE}/statements`,
  summary: 'Add context to an item or, without one, respond to a notice. The customer reads it',
  body: Text.extend({ itemKey: ItemKey.min(1).optional() }),
});

export const disputeItems = endpoint({
  ...WRITE,
  path: `${SITE}/disputes`,
  summary: 'Dispute items, or with none the whole report. Only the firm reads the text',
  body: Text.extend({ itemKeys: ItemKeys.default([]) }),
});

export const addToDispute = endpoint({
  ...WRITE,
  path: `${SITE}/disputes/{id}/material`,
  summary: 'Add to an open dispute. The firm may then take 15 more days',
  params: IdParams,
  body: Text,
});

export const requestBlock = endpoint({
  ...WRITE,
  path: `${SITE}/blocks`,
  summary: 'Ask to block items that came of identity theft or trafficking. Upload the papers first',
  body: z.object({
    kind: DisputeKind.exclude(['Dispute']),
    itemKeys: ItemKeys,
    text: orNull(paragraph(4000)),
    isDeclared: z.literal(true, 'Tick the box to agree'),
  }),
});

export const askForRight = endpoint({
  ...WRITE,
  path: `${SITE}/disputes/{id}/requests`,
  summary: 'After a dispute: ask how it was checked, add a statement, or have past recipients told',
  params: IdParams,
  body: NewRightsRequest,
});

export const answerQuestion = endpoint({
  ...WRITE,
  path: `${SITE}/orders/{id}/answer`,
  summary: "Answer the firm's request for information",
  params: IdParams,
  body: z.object({ text: paragraph(2000) }),
});

export const requestFile = endpoint({
  ...WRITE,
  path: `${SITE}/file`,
  summary: 'Ask for the whole file (FCRA §609). It opens once the firm has verified who is asking',
});

export const downloadFile = endpoint({
  ...READ,
  path: `${SITE}/file`,
  summary:
    'All that is held on the person, with sources and recipients. A zip if it has historical reports',
  download: true,
});

export const requestSplitTest = endpoint({
  ...BY_LINK,
  method: 'POST',
  path: `${SITE}/orders/{id}/split-specimen`,
  summary: "Ask to have a drug test's split specimen tested by another laboratory",
  params: IdParams,
});
