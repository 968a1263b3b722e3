import { LINK_EXPIRED } from '../../../contract/compliance/applicant-site/visit.ts';
import {
  downloadAnswer,
  sendAnswerCode,
  sendRequest,
  sendRequestPaper,
} from '../../../contract/compliance/file-requests/public-requests.ts';
import { spellDay } from '../../../contract/platform/dates.ts';
import { requireBrand, sendLetter } from '../../accounts/firm/index.ts';
import { after } from '../../platform/clock.ts';
import type { Caller, Context } from '../../platform/context.ts';
import { hashToken, newToken } from '../../platform/crypto/tokens.ts';
import { handleInSteps, type Route } from '../../platform/http/route.ts';
import { mailboxOf } from '../../platform/mailbox.ts';
import { invalidField, Refusal } from '../../platform/problems.ts';
import { type Limit, spend, trySpending } from '../../platform/rate-limit.ts';
import { CODE_GUESSING, CODE_SENDING, mailCode } from '../../profiles/applicant-links/index.ts';
import { composeAnswer, renderAnswer } from './answer-documents.ts';
import { REQUEST_WORDS } from './letter-words.ts';
import { addPaper } from './papers.ts';
import {
  auditRequest,
  type OpenedRequest,
  openFileRequest,
  unsealRequest,
  updateFileRequest,
} from './requests.ts';

const FROM_ONE_PLACE: Limit = { name: 'requests sent from', max: 10, minutes: 60 };
const PAPERS_FROM_ONE_PLACE: Limit = { name: 'request papers sent from', max: 40, minutes: 60 };
const RECEIPTS_TO_ONE_ADDRESS: Limit = { name: 'request receipts', max: 3, minutes: 24 * 60 };

const PAPERS_OPEN_FOR = { hours: 1 };

/** A token adds papers before the decision, and only one that was mailed afterwards opens the answer. */
async function requestOfToken(
  ctx: Context,
  token: string,
  isAnswered: boolean,
): Promise<OpenedRequest> {
  const row = await ctx.db
    .selectFrom('fileRequests')
    .selectAll()
    .where('tokenHash', '=', hashToken(token))
    .where('tokenExpiresAt', '>', ctx.now)
    .where('decidedAt', isAnswered ? 'is not' : 'is', null)
    .forUpdate()
    .executeTakeFirst();
  if (!row) throw new Refusal(410, LINK_EXPIRED, 'This link has expired or is incomplete');
  return unsealRequest(ctx, row);
}

async function countAgainst(
  caller: Caller,
  token: string,
  limits: readonly Limit[],
): Promise<void> {
  const { id } = await caller.unconfined((ctx) => requestOfToken(ctx, token, true));
  for (const limit of limits) await spend(caller, limit, `request ${id}`);
}

const hashOfCode = ({ keys }: Context, id: number, code: string): Buffer =>
  keys.lookupHash('answer code', `${id} ${code}`);

export const publicRoutes: Route[] = [
  handleInSteps(sendRequest, async (caller, { body }) => {
    await spend(caller, FROM_ONE_PLACE, caller.client.ip ?? '');
    const { emailAddress: to, language } = body;
    // Past its limit the address gets no receipt. A refusal would let anyone use up another's requests.
    const isMailed =
      to !== null && (await trySpending(caller, RECEIPTS_TO_ONE_ADDRESS, mailboxOf(to)));
    return caller.unconfined(async (ctx) => {
      const { id, dueOn, claim } = await openFileRequest(ctx, { ...body, origin: 'Site' });
      const token = newToken();
      await updateFileRequest(ctx, id, {
        tokenHash: hashToken(token),
        tokenExpiresAt: after(ctx.now, PAPERS_OPEN_FOR),
      });
      const { receivedSubject: subject, received } = REQUEST_WORDS[language];
      const paragraphs = received(id, spellDay(dueOn, language));
      const brand = await requireBrand(ctx.db, { host: claim.host });
      if (isMailed) await sendLetter(ctx, brand, { to, subject, paragraphs });
      return { id, dueOn, token };
    });
  }),

  handleInSteps(sendRequestPaper, async (caller, { body, file }) => {
    await spend(caller, PAPERS_FROM_ONE_PLACE, caller.client.ip ?? '');
    await addPaper(caller, file, (ctx) => requestOfToken(ctx, body.token, false));
  }),

  handleInSteps(sendAnswerCode, async (caller, { body: { token, language } }) => {
    await countAgainst(caller, token, CODE_SENDING);
    await caller.unconfined(async (ctx) => {
      const { id, claim } = await requestOfToken(ctx, token, true);
      const brand = await requireBrand(ctx.db, { host: claim.host });
      const { code, expiresAt } = await mailCode(ctx, brand, claim.emailAddress, language);
      await updateFileRequest(ctx, id, {
        codeHash: hashOfCode(ctx, id, code),
        codeExpiresAt: expiresAt,
      });
    });
  }),

  handleInSteps(downloadAnswer, async (caller, { body: { token, code } }) => {
    await countAgainst(caller, token, CODE_GUESSING);
    const answer = await caller.unconfined(async (ctx) => {
      const request = await requestOfToken(ctx, token, true);
      const { id, codeHash, codeExpiresAt } = request;
      if (!codeHash?.equals(hashOfCode(ctx, id, code)) || (codeExpiresAt ?? '') <= ctx.now)
        throw invalidField('code', 'That code is wrong or has expired');
      await auditRequest(ctx, 'file.answer-opened', request);
      return composeAnswer(ctx, request);
    });
    return renderAnswer(caller, answer);
  }),
];
