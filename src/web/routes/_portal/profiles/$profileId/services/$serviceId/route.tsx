import { createFileRoute } from '@tanstack/react-router';
import * as z from 'zod';
import { idParam } from '../../../../../../lib/route-params.ts';
import { param } from '../../../../../../lib/search.ts';

export const Route = createFileRoute('/_portal/profiles/$profileId/services/$serviceId')({
  staticData: { access: 'Orders.View' },
  params: idParam('serviceId'),
  validateSearch: z.object({ orderId: param.count(2 ** 31 - 1) }),
});
