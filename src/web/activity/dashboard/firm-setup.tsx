import { Group, Text } from '@mantine/core';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { getSignInOptions } from '../../../contract/accounts/auth/outside-sign-in.ts';
import { getFirmSettings } from '../../../contract/accounts/firm/firm-settings.ts';
import { listOfficialTexts } from '../../../contract/profiles/letters/official-texts.ts';
import {
  listWatchlists,
  STANDARD_LISTS,
} from '../../../contract/screening/watchlist-data/watchlists.ts';
import { apiQuery } from '../../lib/queries.ts';
import { Tag } from '../../ui/badges.tsx';
import { Card, CardRow } from '../../ui/card.tsx';
import { ButtonLink } from '../../ui/links.tsx';
import { t } from './text.ts';

/** What a new installation lacks before its notices and list checks are sound. */
export function FirmSetup(): ReactNode {
  const firm = useQuery(apiQuery(getFirmSettings, {})).data;
  const texts = useQuery(apiQuery(listOfficialTexts, {})).data;
  const lists = useQuery(apiQuery(listWatchlists, {})).data;
  const options = useQuery(apiQuery(getSignInOptions, {})).data;
  if (!firm || !texts || !lists || !options) return null;
  const notices = texts.items.filter(({ kind }) => kind.startsWith('NoticeTo'));
  const steps = [
    ['address', '/operations/settings', Boolean(firm.addressLine1 && firm.phone)],
    ['notices', '/operations/letters', notices.every(({ uploadedAt }) => uploadedAt)],
    [
      'lists',
      '/operations/lists',
      lists.items.every(({ id, editions }) => editions.length > 0 || !STANDARD_LISTS.includes(id)),
    ],
    ['mail', null, options.sendsMail],
  ] as const;
  if (steps.every(([, , isDone]) => isDone)) return null;
  return (
    <Card isFlush title={t('setup')}>
      {steps.map(([step, to, isDone]) => (
        <CardRow key={step}>
          <Group w="100%" wrap="nowrap" justify="space-between">
            <div>
              <Text fw={600}>{t(`setup.${step}`)}</Text>
              <Text c="dimmed">{t(`setup.${step}.text`)}</Text>
            </div>
            {isDone && <Tag tone="green">{t('setup.done')}</Tag>}
            {!isDone && to && (
              <ButtonLink to={to} variant="default" size="xs" flex="none">
                {t(`setup.${step}.open`)}
              </ButtonLink>
            )}
          </Group>
        </CardRow>
      ))}
    </Card>
  );
}
