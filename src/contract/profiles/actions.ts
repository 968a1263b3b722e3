import * as z from 'zod';
import { endpoint } from '../endpoint.ts';
import { IdParams, Money } from '../fields.ts';
import { Profile } from './profile.ts';

export const transmitProfile = endpoint({
  method: 'PUT',
  path: '/gateway-api/v1/profile-actions/{id}/transmit',
  summary: "Certify a draft and send its orders to the firm. Prices freeze at today's",
  access: 'Profiles.SubmitDraft',
  params: IdParams,
  body: z.object({
    disclaimerAccepted: z.literal(true, 'Accept the certification to transmit this profile'),
    expectedTotal: Money.optional().meta({
      description: 'The total that the user saw. The call is refused if it has changed since',
    }),
  }),
  response: Profile,
});

export const printProfile = endpoint({
  method: 'GET',
  path: '/gateway-api/v1/profile-actions/{id}/print',
  summary: "A profile's report as a PDF. Identifiers appear in full only as far as permitted",
  access: ['Profiles.View', 'Orders.View'],
  params: IdParams,
  download: true,
});
