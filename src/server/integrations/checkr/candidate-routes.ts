import { DateTime } from 'luxon';
import {
  CandidateChange,
  CandidateQuery,
  IncludeQuery,
  NewCandidate,
} from '../../../contract/integrations/checkr/requests.ts';
import { WHOLE_REPORT } from '../../../contract/platform/permissions.ts';
import type { ForeignRoute } from '../../platform/http/foreign-api.ts';
import { serve } from '../connections/index.ts';
import {
  filterHash,
  insertCandidate,
  presentCandidate,
  requireCandidate,
  updateCandidate,
} from './candidates.ts';
import { casesOf } from './cases.ts';
import { envelope, included, readWholeId, skippedBy } from './objects.ts';
import { loadReport, presentReport } from './reports.ts';

/** A bare date or time is in UTC. */
const instantOf = (moment: string): string =>
  DateTime.fromISO(moment, { zone: 'utc' }).toJSDate().toISOString();

export const candidateRoutes: ForeignRoute[] = [
  serve(
    'Checkr',
    {
      method: 'POST',
      path: '/candidates',
      access: 'Profiles.Create',
      body: NewCandidate,
      status: 201,
    },
    async (ctx, { connection, body }) =>
      presentCandidate(ctx, await insertCandidate(ctx, connection, body)),
  ),

  serve(
    'Checkr',
    { method: 'GET', path: '/candidates', access: 'Profiles.View', query: CandidateQuery },
    async (ctx, { connection, query }) => {
      const { email, full_name, custom_id, created_after, created_before } = query;
      let matching = ctx.db
        .selectFrom('checkrCandidates')
        .where('customerId', '=', connection.customerId);
      if (email) matching = matching.where('emailHash', '=', filterHash(ctx, 'email', email));
      if (full_name) matching = matching.where('nameHash', '=', filterHash(ctx, 'name', full_name));
      if (custom_id)
        matching = matching.where('customIdHash', '=', filterHash(ctx, 'custom id', custom_id));
      if (created_after) matching = matching.where('createdAt', '>=', instantOf(created_after));
      if (created_before) matching = matching.where('createdAt', '<', instantOf(created_before));
      const { total } = await matching
        .select(({ fn }) => fn.countAll<number>().as('total'))
        .executeTakeFirstOrThrow();
      const rows = await matching
        .select('id')
        .orderBy('id', 'desc')
        .offset(skippedBy(query))
        .limit(query.per_page)
        .execute();
      const data = [];
      for (const { id } of rows)
        data.push(await presentCandidate(ctx, await requireCandidate(ctx, id)));
      return envelope(ctx, '/candidates', query, data, total);
    },
  ),

  serve(
    'Checkr',
    { method: 'GET', path: '/candidates/{id}', access: WHOLE_REPORT, query: IncludeQuery },
    async (ctx, { params, query }) => {
      const candidate = await requireCandidate(ctx, readWholeId('candidate', params.id));
      async function reports(): Promise<object[]> {
        const all = [];
        for (const one of (await casesOf(ctx.db, candidate.id)).filter(
          ({ hasReport }) => hasReport,
        ))
          all.push(await presentReport(ctx, await loadReport(ctx, one)));
        return all;
      }
      return {
        ...(await presentCandidate(ctx, candidate)),
        ...(await included(query.include, { reports, geos: async () => [] })),
      };
    },
  ),

  serve(
    'Checkr',
    { method: 'POST', path: '/candidates/{id}', access: 'Profiles.Edit', body: CandidateChange },
    async (ctx, { connection, params, body }) =>
      presentCandidate(
        ctx,
        await updateCandidate(ctx, connection, readWholeId('candidate', params.id), body),
      ),
  ),
];
