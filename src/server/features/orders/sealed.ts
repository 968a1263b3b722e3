import * as z from 'zod';
import { OrderField, OrderResult } from '../../../contract/orders.ts';
import { type Cipher, sealable } from '../../platform/crypto/cipher.ts';
import { Subject } from '../profiles/index.ts';
import type { OrderRow } from './basket.ts';

/** With their labels, so that an order reads the same after its service's fields change. */
export const SealedFields = sealable('order fields', z.array(OrderField));

export const SealedSubject = sealable('subject', Subject);

export const SealedResult = sealable(
  'result',
  OrderResult.pick({ summary: true, records: true, items: true }),
);

export const openFields = (cipher: Cipher, order: Pick<OrderRow, 'sealedFields'>): OrderField[] =>
  order.sealedFields ? cipher.open(SealedFields, order.sealedFields) : [];
