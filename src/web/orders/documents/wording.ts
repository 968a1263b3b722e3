import type { ProfileDocument } from '../../../contract/orders/documents/documents.ts';
import { t } from './text.ts';

export const ownerOf = ({ order }: ProfileDocument): string =>
  order ? t('order', { service: order.serviceName, number: order.orderNumber }) : t('profile');
