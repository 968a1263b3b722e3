import { ListQuery } from '../../../contract/integrations/checkr/requests.ts';
import type { ForeignCall, ForeignRoute } from '../../platform/http/foreign-api.ts';
import { serve } from '../connections/index.ts';
import { requireReportCase } from './cases.ts';
import { envelopeOfAll, notSupported, readWholeId } from './objects.ts';

/** The portal has none of these, so an empty list is the truth. Many systems read them while they set up. */
const NONE = ['/geos', '/programs', '/nodes', '/subscriptions'];

const REFUSED: readonly (readonly [ForeignCall['method'], string, string])[] = [
  ['POST', '/geos', 'geos. Send work_locations instead'],
  ['POST', '/packages', 'creating packages. The screening firm sets them up'],
  ['DELETE', '/packages/{id}', 'deleting packages. The screening firm sets them up'],
  ['POST', '/subscriptions', 'subscriptions. Use the roster in the portal for repeat checks'],
  ['GET', '/candidates/{id}/documents', 'documents. They are on the profile in the portal'],
  ['POST', '/candidates/{id}/documents', 'documents. Upload them to the profile in the portal'],
  [
    'DELETE',
    '/candidates/{id}/pii',
    "removing personal data on request. The screening firm's retention rules dispose of it",
  ],
  ['POST', '/reports/{id}/complete', 'completing a report early'],
  ['GET', '/eviction_searches/{id}', 'eviction searches'],
];

export const unsupportedRoutes: ForeignRoute[] = [
  ...NONE.map((path) =>
    serve('Checkr', { method: 'GET', path, access: 'Profiles.View' }, async (ctx) =>
      envelopeOfAll(ctx, path, ListQuery.parse({}), []),
    ),
  ),
  serve(
    'Checkr',
    { method: 'GET', path: '/reports/{id}/verifications', access: 'Profiles.View' },
    async (ctx, { params }) => {
      await requireReportCase(ctx.db, readWholeId('report', params.id));
      return { object: 'list', data: [], count: 0 };
    },
  ),
  ...REFUSED.map(([method, path, what]) =>
    serve('Checkr', { method, path, access: 'Profiles.View' }, () =>
      Promise.reject(notSupported(`This portal does not support ${what}`)),
    ),
  ),
];
