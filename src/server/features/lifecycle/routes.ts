import { transmitProfile } from '../../../contract/profiles/actions.ts';
import { handle, type Route } from '../../platform/http/route.ts';
import { presentProfile } from '../profiles/index.ts';
import { transmit } from './transmit.ts';

export const routes: Route[] = [
  handle(transmitProfile, async (ctx, { params, body }) =>
    presentProfile(ctx, await transmit(ctx, params.id, body.expectedTotal)),
  ),
];
