import { Button, Checkbox, Group, SimpleGrid, Stack, Text } from '@mantine/core';
import { IconMapPin } from '@tabler/icons-react';
import { useQuery } from '@tanstack/react-query';
import { useNavigate } from '@tanstack/react-router';
import { type ReactNode, useState } from 'react';
import {
  acceptStreamline,
  getStreamline,
  type Streamline,
  type Suggestion,
  type SuggestionKind,
} from '../../../contract/catalog/services/streamline.ts';
import type { Quote } from '../../../contract/orders/orders/orders.ts';
import { toCents, toDollars } from '../../../contract/platform/fields.ts';
import type { Profile } from '../../../contract/profiles/profiles/profile.ts';
import { messagesOf } from '../../lib/api-error.ts';
import { common } from '../../lib/common-text.ts';
import { apiQuery, useApiMutation } from '../../lib/queries.ts';
import { Tag, type Tone } from '../../ui/badges.tsx';
import { Card, CardRow } from '../../ui/card.tsx';
import { ButtonLink } from '../../ui/links.tsx';
import { Columns } from '../../ui/page.tsx';
import { Empty, Loaded, Notice } from '../../ui/states.tsx';
import { profileLink } from './links.ts';
import { PriceLines } from './price-lines.tsx';
import { DeadEnd } from './service-frame.tsx';
import { t } from './text.ts';

const TONES: Record<SuggestionKind, Tone> = {
  SuggestOrder: 'green',
  RuleApplied: 'green',
  LocationException: 'brand',
  AddedByUser: 'violet',
  ExceedsMax: 'orange',
  Unknown: 'orange',
  ExcludedByRule: 'slate',
  DoNotOrder: 'slate',
};

const total = (amounts: readonly number[]): number =>
  toDollars(amounts.reduce((cents, amount) => cents + toCents(amount), 0));

function extraCost(chosen: readonly Suggestion[], prices: Streamline['prices']): Quote['lines'] {
  const lines = prices.flatMap(({ serviceNumber, cost, includedOrders }) => {
    const orders = chosen.filter((one) => one.serviceNumber === serviceNumber);
    const name = orders[0]?.serviceName ?? '';
    const charged = orders.slice(includedOrders).map(() => cost);
    return [
      {
        name: t('streamline.included', { name }),
        quantity: orders.length - charged.length,
        cost: 0,
      },
      { name, quantity: charged.length, cost: total(charged) },
    ];
  });
  const fees = chosen.map(({ fee }) => fee).filter((fee) => fee > 0);
  const feeLine = { name: t('streamline.fees'), quantity: fees.length, cost: total(fees) };
  return [...lines, feeLine].filter(({ quantity }) => quantity > 0);
}

interface RowProps {
  readonly item: Suggestion;
  readonly isChosen: boolean;
  readonly onToggle: () => void;
}

function SuggestionRow({ item, isChosen, onToggle }: RowProps): ReactNode {
  const { place, otherName, kind, reason, canOrder, serviceName } = item;
  const label = [place, otherName && (place ? t('asName', { name: otherName }) : otherName)]
    .filter(Boolean)
    .join(', ');
  return (
    <CardRow>
      <Group justify="space-between" align="flex-start" gap="xs">
        {canOrder ? (
          <Checkbox
            flex="1 1 240px"
            label={label}
            aria-label={`${serviceName}: ${label}`}
            description={reason}
            styles={{ label: { fontWeight: 500 }, description: { marginTop: 2 } }}
            checked={isChosen}
            onChange={onToggle}
          />
        ) : (
          <Stack flex="1 1 240px" gap={2} ps={32}>
            <Text fw={500}>{label}</Text>
            <Text size="xs" c="dimmed">
              {reason}
            </Text>
          </Stack>
        )}
        <Group gap={4} ms={32}>
          {item.isFromTrace && <Tag tone="violet">{t('streamline.fromTrace')}</Tag>}
          <Tag tone={TONES[kind]}>{t(`streamline.${kind}`)}</Tag>
        </Group>
      </Group>
    </CardRow>
  );
}

interface SetProps {
  readonly name: string;
  readonly label: string;
  readonly lines: readonly Suggestion[];
  readonly chosen: readonly Suggestion[];
  readonly onChange: (lines: readonly Suggestion[], isChosen: boolean) => void;
}

const suggestedOf = (lines: readonly Suggestion[]): Suggestion[] =>
  lines.filter(({ canOrder, isRecommended }) => canOrder && isRecommended);

/** Ticking it chooses what the rules suggest among the lines, and unticking it clears them all. */
function SetBox({ name, label, lines, chosen, onChange }: SetProps): ReactNode {
  const suggested = suggestedOf(lines);
  const isAll = suggested.every((one) => chosen.includes(one));
  return (
    <Checkbox
      label={label}
      aria-label={t('streamline.all.of', { name })}
      checked={isAll}
      indeterminate={!isAll && lines.some((one) => chosen.includes(one))}
      onChange={() => onChange(isAll ? lines : suggested, !isAll)}
    />
  );
}

function Suggestions({ profile, items, prices }: Streamline & { profile: Profile }): ReactNode {
  const navigate = useNavigate();
  const [changes, setChanges] = useState<Partial<Record<string, boolean>>>({});
  const back = profileLink(profile.id);
  const accept = useApiMutation(acceptStreamline, {
    success: common('toast.added'),
    onSuccess: () => navigate(back),
  });
  const chosen = items.filter((one) => one.canOrder && (changes[one.key] ?? one.isRecommended));
  const lines = extraCost(chosen, prices);
  const keys = chosen.map(({ key }) => key);
  const choose: SetProps['onChange'] = (some, isChosen) =>
    setChanges({ ...changes, ...Object.fromEntries(some.map(({ key }) => [key, isChosen])) });
  const names = [...Map.groupBy(items, ({ otherName }) => otherName ?? '')].filter(
    ([name, ofName]) => name && suggestedOf(ofName).length > 1,
  );
  const selection = (
    <Card title={t('add.selection')} isSticky>
      <Stack>
        {chosen.length === 0 ? (
          <Text c="dimmed">{t('add.nothing')}</Text>
        ) : (
          <PriceLines lines={lines} total={total(lines.map(({ cost }) => cost))} />
        )}
        <Text size="xs" c="dimmed">
          {t('streamline.onTop')}
        </Text>
        <Notice messages={accept.error ? messagesOf(accept.error) : []} />
        <Stack gap="xs">
          <Button
            disabled={chosen.length === 0}
            loading={accept.isPending}
            onClick={() => accept.mutate({ params: { id: profile.id }, body: { keys } })}
          >
            {t('streamline.submit', { count: chosen.length })}
          </Button>
          <ButtonLink {...back} activeOptions={{ exact: true }} variant="default">
            {t('add.later')}
          </ButtonLink>
        </Stack>
      </Stack>
    </Card>
  );
  return (
    <Columns aside={selection}>
      {names.length > 0 && (
        <Card title={t('streamline.names')} description={t('streamline.names.text')}>
          <SimpleGrid cols={{ base: 1, xs: 2 }} spacing="sm">
            {names.map(([name, ofName]) => (
              <SetBox
                key={name}
                {...{ name, chosen }}
                label={name}
                lines={ofName}
                onChange={choose}
              />
            ))}
          </SimpleGrid>
        </Card>
      )}
      {[...Map.groupBy(items, ({ serviceName }) => serviceName)].map(([name, ofService]) => (
        <Card
          key={name}
          title={name}
          isFlush
          actions={
            suggestedOf(ofService).length > 1 && (
              <SetBox
                {...{ name, chosen }}
                label={t('streamline.all')}
                lines={ofService}
                onChange={choose}
              />
            )
          }
        >
          {ofService.map((item) => (
            <SuggestionRow
              key={item.key}
              item={item}
              isChosen={chosen.includes(item)}
              onToggle={() => choose([item], !chosen.includes(item))}
            />
          ))}
        </Card>
      ))}
    </Columns>
  );
}

export function StreamlineView({ profile }: { profile: Profile }): ReactNode {
  const query = useQuery(apiQuery(getStreamline, { params: { id: profile.id } }));
  if (profile.blockedActions.Order)
    return <DeadEnd profileId={profile.id} text={profile.blockedActions.Order} />;
  const addAddresses = (
    <ButtonLink to="/profiles/$profileId/add-addresses" params={{ profileId: profile.id }}>
      {t('streamline.addAddresses')}
    </ButtonLink>
  );
  return (
    <Loaded query={query} skeleton={[380]}>
      {(streamline) =>
        streamline.items.length > 0 ? (
          <Suggestions profile={profile} {...streamline} />
        ) : (
          <Card>
            <Empty
              icon={IconMapPin}
              title={t('streamline.empty')}
              text={t('streamline.empty.text')}
              action={addAddresses}
            />
          </Card>
        )
      }
    </Loaded>
  );
}
