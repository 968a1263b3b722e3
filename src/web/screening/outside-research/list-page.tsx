import { Button, Checkbox, Flex, Group, Stack, Text } from '@mantine/core';
import { IconChecks, IconDownload, IconUpload } from '@tabler/icons-react';
import { useQuery } from '@tanstack/react-query';
import { type ReactNode, useEffect, useState } from 'react';
import {
  type AssignedOrder,
  downloadWorkList,
  listAssignedOrders,
} from '../../../contract/screening/outside-research/research.ts';
import { BATCH_LIMIT } from '../../../contract/screening/work-queue/batches.ts';
import { apiQuery, useApiMutation } from '../../lib/queries.ts';
import { saveFile } from '../../lib/save-file.ts';
import { Tag } from '../../ui/badges.tsx';
import { Card, CardRow } from '../../ui/card.tsx';
import { ButtonLink } from '../../ui/links.tsx';
import { Page } from '../../ui/page.tsx';
import { Empty, Loaded, Notice } from '../../ui/states.tsx';
import { BulkBar } from '../../ui/table-selection.tsx';
import { forgetDraftsExcept, hasDraft } from './drafts.ts';
import { NoRecordDialog } from './order-dialogs.tsx';
import { Born, OrderTags, scopeOfSearch } from './order-lines.tsx';
import { t } from './text.ts';
import { UploadResultsDialog } from './upload-dialog.tsx';

/** A case that was typed and not yet sent must not be cleared by a stray tap. */
const isClearable = ({ id, caution }: AssignedOrder): boolean => !caution && !hasDraft(id);

interface ListProps {
  readonly ticked: ReadonlySet<number>;
  readonly onTick: (orders: readonly AssignedOrder[], isOn: boolean) => void;
  readonly onClear: (orders: AssignedOrder[]) => void;
}

function OrderRow({
  order,
  ticked,
  onTick,
  onClear,
}: ListProps & { order: AssignedOrder }): ReactNode {
  const { id, name, birthDate, instructions } = order;
  const mayClear = isClearable(order);
  return (
    <CardRow>
      <Group align="flex-start" gap="sm" wrap="nowrap">
        <Checkbox
          size="md"
          aria-label={t('tick', { name })}
          disabled={!mayClear}
          checked={mayClear && ticked.has(id)}
          onChange={({ currentTarget }) => onTick([order], currentTarget.checked)}
        />
        <Flex
          flex={1}
          miw={0}
          gap="sm"
          justify="space-between"
          direction={{ base: 'column', xs: 'row' }}
        >
          <Stack gap={2} miw={0}>
            <Text fw={600} size="md" style={{ overflowWrap: 'anywhere' }}>
              {name}
            </Text>
            <Born birthDate={birthDate} />
            <Text c="dimmed">{[scopeOfSearch(order), ...instructions].join(' · ')}</Text>
            <Group gap={6} mt={4}>
              <OrderTags order={order} />
              {hasDraft(id) && <Tag tone="brand">{t('hasDraft')}</Tag>}
            </Group>
          </Stack>
          <Group gap="xs" wrap="nowrap" flex="none">
            {mayClear && (
              <Button
                h={42}
                flex="1 0 auto"
                variant="light"
                aria-label={t('noRecordFor', { name })}
                onClick={() => onClear([order])}
              >
                {t('noRecord')}
              </Button>
            )}
            <ButtonLink
              to="/research/$assignmentId"
              params={{ assignmentId: id }}
              // Its code is then at hand in a courthouse that has no signal.
              preload="render"
              h={42}
              flex="1 0 auto"
              variant="default"
              aria-label={t('openOne', { name })}
            >
              {t('openOrder')}
            </ButtonLink>
          </Group>
        </Flex>
      </Group>
    </CardRow>
  );
}

function PlaceCard({
  place,
  orders,
  ...list
}: ListProps & { place: string; orders: AssignedOrder[] }): ReactNode {
  const clearable = orders.filter(isClearable);
  return (
    <Card
      isFlush
      title={place}
      description={t('inPlace', { count: orders.length })}
      actions={
        clearable.length > 1 && (
          <Checkbox
            size="md"
            labelPosition="left"
            styles={{ label: { fontSize: 'var(--mantine-font-size-sm)' } }}
            label={t('tickAll')}
            aria-label={t('tickAllIn', { place })}
            checked={clearable.every(({ id }) => list.ticked.has(id))}
            onChange={({ currentTarget }) => list.onTick(clearable, currentTarget.checked)}
          />
        )
      }
    >
      {orders.map((order) => (
        <OrderRow key={order.id} order={order} {...list} />
      ))}
    </Card>
  );
}

export function AssignedListPage(): ReactNode {
  const list = useQuery(apiQuery(listAssignedOrders, {}));
  const download = useApiMutation(downloadWorkList, { onSuccess: saveFile });
  const [ticked, setTicked] = useState<ReadonlySet<number>>(new Set());
  const [clearing, setClearing] = useState<AssignedOrder[]>();
  const [isUploading, setIsUploading] = useState(false);
  const { data } = list;
  useEffect(() => {
    if (data && data.items.length === data.totalCount) forgetDraftsExcept(data.items);
  }, [data]);

  function onTick(orders: readonly AssignedOrder[], isOn: boolean): void {
    const next = new Set(ticked);
    for (const { id } of orders) next[isOn ? 'add' : 'delete'](id);
    setTicked(next);
  }
  const chosen = data?.items.filter((order) => ticked.has(order.id) && isClearable(order)) ?? [];
  const placeOf = ({ place }: AssignedOrder): string => place ?? t('anywhere');
  const hasWork = Boolean(data?.totalCount);
  return (
    <Page
      width="narrow"
      title={t('title')}
      description={data && hasWork && t('open', { count: data.totalCount })}
      actions={
        hasWork && (
          <>
            <Button
              variant="default"
              leftSection={<IconDownload size={16} />}
              loading={download.isPending}
              onClick={() => download.mutate({})}
            >
              {t('download')}
            </Button>
            <Button
              variant="default"
              leftSection={<IconUpload size={16} />}
              onClick={() => setIsUploading(true)}
            >
              {t('upload')}
            </Button>
          </>
        )
      }
    >
      <Loaded query={list} skeleton={[260, 180]}>
        {({ items, totalCount }) => (
          <>
            <Notice
              tone="brand"
              messages={totalCount > items.length ? [t('cut', { count: items.length })] : []}
            />
            {items.length === 0 && (
              <Card>
                <Empty icon={IconChecks} title={t('empty.title')} text={t('empty.text')} />
              </Card>
            )}
            {[...new Set(items.map(placeOf))].map((place) => (
              <PlaceCard
                key={place}
                orders={items.filter((order) => placeOf(order) === place)}
                onClear={setClearing}
                {...{ place, ticked, onTick }}
              />
            ))}
          </>
        )}
      </Loaded>
      <BulkBar count={chosen.length} onClear={() => setTicked(new Set())}>
        <Button h={42} onClick={() => setClearing(chosen.slice(0, BATCH_LIMIT))}>
          {t('noRecord')}
        </Button>
      </BulkBar>
      {clearing && <NoRecordDialog orders={clearing} onClose={() => setClearing(undefined)} />}
      {isUploading && <UploadResultsDialog onClose={() => setIsUploading(false)} />}
    </Page>
  );
}
