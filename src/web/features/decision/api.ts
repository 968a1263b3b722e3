import { linkOptions, type LinkOptions } from '@tanstack/react-router';
import { getAdverseStanding } from '../../../contract/adverse-actions.ts';
import { listAssessments } from '../../../contract/assessments.ts';
import { PROFILE_TABS } from '../../lib/profile-tabs.ts';
import { type ApiQuery, apiQuery } from '../../lib/queries.ts';

export const standingQuery = (id: number): ApiQuery<typeof getAdverseStanding> =>
  apiQuery(getAdverseStanding, { params: { id } });

export const assessmentsQuery = (id: number): ApiQuery<typeof listAssessments> =>
  apiQuery(listAssessments, { params: { id } });

export const decisionTab = (profileId: number): LinkOptions =>
  linkOptions({
    to: '/profiles/$profileId',
    params: { profileId },
    search: { tab: PROFILE_TABS.decision },
  });
