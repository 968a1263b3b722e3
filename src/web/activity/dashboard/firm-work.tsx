import { useQuery } from '@tanstack/react-query';
import { Link } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import { listDoubtfulGuardians } from '../../../contract/compliance/consent/guardians.ts';
import { listFileRequests } from '../../../contract/compliance/file-requests/file-requests.ts';
import { listDisputes } from '../../../contract/compliance/disputes/disputes.ts';
import { listRightsRequests } from '../../../contract/compliance/rights-requests/rights-requests.ts';
import type { Access } from '../../../contract/platform/endpoint.ts';
import { MAX_PAGE } from '../../../contract/platform/paging.ts';
import { listLettersToPost } from '../../../contract/profiles/letters/letters.ts';
import { listMedicalReviews } from '../../../contract/screening/medical-review/medical-reviews.ts';
import { listOutdatedReports } from '../../../contract/screening/release-gate/outdated-reports.ts';
import { listListReviews } from '../../../contract/screening/watchlist-checks/list-reviews.ts';
import { listQueue } from '../../../contract/screening/work-queue/work-queue.ts';
import { apiQuery } from '../../lib/queries.ts';
import { useMay } from '../../lib/session.ts';
import { useWorkingCustomers } from '../../lib/working-customers.ts';
import { t } from './text.ts';
import { Row } from './tiles.tsx';
import classes from './dashboard.module.css';

/** What waits for the firm's staff, as far as they may act on it. Several of these have legal deadlines. */
export function FirmWork(): ReactNode {
  const may = useMay();
  const theirs = { 'Filter.CustomerIds': useWorkingCustomers().ids };
  const page = { ...theirs, PageSize: 1 };
  const when = (access: Access): { enabled: boolean; meta: { isBackground: true } } => ({
    enabled: may(access),
    meta: { isBackground: true },
  });
  const [fulfils, reviews] = [when('Operations.Fulfil'), when('Operations.Review')];
  const both = when(['Operations.Fulfil', 'Operations.Review']);
  const queue = useQuery({ ...apiQuery(listQueue, { query: page }), ...fulfils });
  const review = useQuery({
    ...apiQuery(listQueue, { query: { ...page, 'Filter.View': 'Review' } }),
    ...both,
  });
  const matches = useQuery({ ...apiQuery(listListReviews, { query: page }), ...both });
  const disputes = useQuery({ ...apiQuery(listDisputes, { query: page }), ...reviews });
  const rights = useQuery({ ...apiQuery(listRightsRequests, { query: page }), ...reviews });
  const files = useQuery({ ...apiQuery(listFileRequests, { query: page }), ...reviews });
  const guardians = useQuery({ ...apiQuery(listDoubtfulGuardians, { query: theirs }), ...reviews });
  const letters = useQuery({ ...apiQuery(listLettersToPost, { query: theirs }), ...fulfils });
  const notices = useQuery({
    ...apiQuery(listQueue, { query: { ...page, 'Filter.View': 'Notices' } }),
    ...fulfils,
  });
  const verifies = when('Operations.MedicalReview');
  const medical = useQuery({
    ...apiQuery(listMedicalReviews, { query: { PageSize: 1 } }),
    ...verifies,
  });
  // A page past the end has the count, and puts no look at a report in the audit trail.
  const outdated = useQuery({
    ...apiQuery(listOutdatedReports, { query: { Page: MAX_PAGE, PageSize: 1 } }),
    ...both,
  });
  const rows = {
    work: [
      ['queue', '/operations/queue', fulfils, queue.data?.totalCount],
      ['review', '/operations/review', both, review.data?.totalCount],
      ['matches', '/operations/lists', both, matches.data?.totalCount],
      ['medical', '/operations/medical-review', verifies, medical.data?.totalCount],
      ['outdated', '/operations/outdated-reports', both, outdated.data?.totalCount],
    ],
    duties: [
      ['disputes', '/operations/disputes', reviews, disputes.data?.totalCount],
      ['rights', '/operations/rights-requests', reviews, rights.data?.totalCount],
      ['files', '/operations/file-requests', reviews, files.data?.totalCount],
      ['guardians', '/operations/guardians', reviews, guardians.data?.items.length],
      ['letters', '/operations/letters', fulfils, letters.data?.items.length],
      ['notices', '/operations/queue', fulfils, notices.data?.totalCount],
    ],
  } as const;
  return (['work', 'duties'] as const).map((row) => {
    const desks = [...rows[row]].filter(([, , { enabled }]) => enabled);
    if (desks.length === 0) return null;
    return (
      <Row key={row} label={t(row)}>
        {desks.map(([name, to, , count]) => (
          <Link
            key={name}
            to={to}
            search={name === 'notices' ? { view: 'Notices' } : {}}
            className={classes.tile}
            data-tone="orange"
            data-zero={!count || undefined}
          >
            {t(`work.${name}`)} <strong>{count?.toLocaleString('en-US') ?? '…'}</strong>
          </Link>
        ))}
      </Row>
    );
  });
}
