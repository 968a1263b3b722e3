import { Text } from '@mantine/core';
import { type ReactNode, useState } from 'react';
import { dayOf, formatDate } from '../../../contract/platform/dates.ts';
import type { AssignedOrder } from '../../../contract/screening/outside-research/research.ts';
import { useInstallation } from '../../lib/session.ts';
import { Tag } from '../../ui/badges.tsx';
import { t } from './text.ts';

export const scopeOfSearch = ({ serviceName, years }: AssignedOrder): string =>
  `${serviceName}, ${t('years', { count: years })}`;

export function Born({ birthDate }: Pick<AssignedOrder, 'birthDate'>): ReactNode {
  const { dateStyle } = useInstallation();
  return birthDate && <Text>{t('born', { date: formatDate(birthDate, dateStyle) })}</Text>;
}

export function OrderTags({ order: { dueOn, caution } }: { order: AssignedOrder }): ReactNode {
  const { dateStyle } = useInstallation();
  const [today] = useState(() => dayOf(new Date().toISOString(), dateStyle.timeZone));
  return (
    <>
      {dueOn < today && <Tag tone="red">{t('late')}</Tag>}
      {dueOn === today && <Tag tone="orange">{t('dueToday')}</Tag>}
      {dueOn > today && <Tag tone="slate">{t('due', { date: formatDate(dueOn, dateStyle) })}</Tag>}
      {caution && <Tag tone="violet">{t(`caution.${caution}`)}</Tag>}
    </>
  );
}
