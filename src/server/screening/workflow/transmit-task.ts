import type * as z from 'zod';
import { startTransmit } from '../../../contract/profiles/profiles/bulk.ts';
import { type ActingTask, startTask } from '../../accounts/tasks/index.ts';
import { sealable } from '../../platform/crypto/cipher.ts';
import { handle, type Route } from '../../platform/http/route.ts';
import { Refusal } from '../../platform/problems.ts';
import { sayingWhatItWaitsFor } from './awaiting-consent.ts';
import { transmit } from './transmit.ts';
import { validate } from './validate.ts';

const Certified = startTransmit.body.omit({ profileIds: true });

const NOT_PRICED = 'This profile had no price when you certified. Review it again';

export const transmitTask: ActingTask<z.infer<typeof Certified>> = {
  kind: 'Transmit',
  access: startTransmit.access,
  request: sealable('transmit task', Certified),
  perStep: 1,
  async act(ctx, profileId, { expectedTotals, ...choices }) {
    const expectedTotal = expectedTotals.find(({ id }) => id === profileId)?.total;
    // It may have become ready since, but nobody saw what it costs.
    if (expectedTotals.length > 0 && expectedTotal === undefined) {
      const { reasons } = await validate(ctx, profileId);
      throw new Refusal(422, 'NotReady', NOT_PRICED, { profile: reasons });
    }
    await sayingWhatItWaitsFor(ctx, profileId, () =>
      transmit(ctx, profileId, { ...choices, expectedTotal }),
    );
    return [];
  },
};

export const transmitTaskRoute: Route = handle(
  startTransmit,
  (ctx, { body: { profileIds, ...request } }) =>
    startTask(ctx, transmitTask, { request, profileIds }),
);
