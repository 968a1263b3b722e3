import { DISPUTE_ENDINGS } from '../../platform/event-log.ts';
import { on, type Worker } from '../../platform/jobs/job.ts';
import { editionOf } from '../../screening/report/index.ts';
import { notify } from './notify.ts';

/** What happens between a finished report and the decision on it. */
export const decisionWorkers: Worker[] = [
  on('applicant.wrote', 'notify-of-statement', (caller, data) =>
    notify(caller, {
      ...data,
      kind: 'ApplicantWrote',
      async occasion({ db }) {
        const written = await db
          .selectFrom('applicantStatements')
          .select('id')
          .where('profileId', '=', data.profileId)
          .execute();
        const sent = await db
          .selectFrom('documents')
          .select('id')
          .where((row) =>
            row.and({ profileId: data.profileId, origin: 'Applicant', audience: 'Applicant' }),
          )
          .execute();
        return `${written.length} ${sent.length}`;
      },
    }),
  ),

  // Only the first notice, since its failure stops the clock.
  on(['letter.refused', 'letter.bounced'], 'notify-of-failed-notice', (caller, { profileId }) =>
    notify(caller, {
      profileId,
      kind: 'NoticeFailed',
      async occasion({ db }) {
        const failed = await db
          .selectFrom('letters')
          .innerJoin('adverseActions', 'adverseActions.id', 'letters.adverseActionId')
          .select('letters.id')
          .where('letters.profileId', '=', profileId)
          .where('adverseActions.status', '=', 'Waiting')
          .where('topic', '=', 'PreAdverse')
          .where('state', 'in', ['Refused', 'Bounced'])
          .orderBy('letters.id', 'desc')
          .executeTakeFirst();
        return failed ? String(failed.id) : null;
      },
    }),
  ),

  on('adverse-action.completed', 'notify-of-final-notice', (caller, { profileId }) =>
    notify(caller, {
      profileId,
      kind: 'FinalNoticeSent',
      async occasion({ db }) {
        const latest = await db
          .selectFrom('adverseActions')
          .select(['id', 'status'])
          .where('profileId', '=', profileId)
          .orderBy('id', 'desc')
          .executeTakeFirst();
        return latest?.status === 'Completed' ? String(latest.id) : null;
      },
    }),
  ),

  on('report.corrected', 'notify-of-correction', (caller, { profileId }) =>
    notify(caller, {
      profileId,
      kind: 'ReportCorrected',
      occasion: async ({ db }) => String((await editionOf(db, profileId)).revision),
    }),
  ),

  on('dispute.opened', 'notify-of-dispute', (caller, { profileId }) =>
    notify(caller, {
      profileId,
      kind: 'DisputeOpened',
      async occasion({ db }) {
        const latest = await db
          .selectFrom('disputes')
          .select(['id', 'closedAt'])
          .where('profileId', '=', profileId)
          .orderBy('id', 'desc')
          .executeTakeFirst();
        return latest?.closedAt === null ? String(latest.id) : null;
      },
    }),
  ),

  on(DISPUTE_ENDINGS, 'notify-of-dispute-outcome', (caller, data) =>
    notify(caller, {
      ...data,
      kind: 'DisputeClosed',
      async occasion({ db }) {
        const { id, outcome } = await db
          .selectFrom('disputes')
          .select(['id', 'outcome'])
          .where('id', '=', data.disputeId)
          .executeTakeFirstOrThrow();
        return `${id} ${outcome}`;
      },
    }),
  ),
];
