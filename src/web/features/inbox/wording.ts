import { type DateStyle, formatDate } from '../../../contract/dates.ts';
import type { NotificationData } from '../../../contract/notifications.ts';
import { t } from './text.ts';

export const sentenceOf = (
  { type, serviceName, dueDate }: NotificationData,
  style: DateStyle,
): string =>
  t(`said.${type}`, {
    service: serviceName ?? '',
    date: dueDate ? formatDate(dueDate, style) : '',
  });
