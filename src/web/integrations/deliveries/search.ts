import * as z from 'zod';
import { DeliveryState } from '../../../contract/platform/choices.ts';
import { PAGE_PARAMS, param } from '../../lib/search.ts';

export const DeliverySearch = z.object({ state: param.many(DeliveryState), ...PAGE_PARAMS });
export type DeliverySearch = z.output<typeof DeliverySearch>;
