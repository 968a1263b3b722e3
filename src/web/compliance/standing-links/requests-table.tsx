import { Button, Group, Stack, Text } from '@mantine/core';
import { IconMailCheck } from '@tabler/icons-react';
import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { linkOptions } from '@tanstack/react-router';
import { type ReactNode, useState } from 'react';
import {
  approveLinkRequest,
  declineLinkRequest,
  type LinkRequest,
  listLinkRequests,
} from '../../../contract/compliance/standing-links/standing-links.ts';
import { formatDate, formatDateTime } from '../../../contract/platform/dates.ts';
import { formatMoney } from '../../../contract/platform/fields.ts';
import { apiQuery, useApiMutation } from '../../lib/queries.ts';
import { useCustomers, useDateStyles } from '../../lib/session.ts';
import { showSuccess } from '../../lib/toasts.ts';
import { Tag } from '../../ui/badges.tsx';
import { type Column, DataTable, RowLink } from '../../ui/data-table.tsx';
import { ConfirmDialog, FormDialog } from '../../ui/dialogs.tsx';
import { Empty, Notice } from '../../ui/states.tsx';
import type { TableProps } from './links-table.tsx';
import { StartAtOnce } from './start-at-once.tsx';
import { t } from './text.ts';

interface DialogProps {
  readonly request: LinkRequest;
  readonly onClose: () => void;
}

function ApproveRequestDialog({ request, onClose }: DialogProps): ReactNode {
  const { id, customerId, name, emailAddress, offer, problem } = request;
  const [startAtOnce, setStartAtOnce] = useState(false);
  const approve = useApiMutation(approveLinkRequest, {
    onSuccess({ isRepeat }) {
      showSuccess(t(isRepeat ? 'approved.repeat' : 'approved'));
      onClose();
    },
  });
  return (
    <FormDialog
      title={t('approveWho', { name })}
      size="lg"
      submitLabel={t('approve.send')}
      isSaving={approve.isPending}
      isBlocked={problem !== null}
      onSubmit={() => approve.mutate({ params: { id }, body: { startAtOnce } })}
      onClose={onClose}
    >
      {offer && !problem && (
        <>
          <Text style={{ overflowWrap: 'anywhere' }}>
            {t('approve.text', {
              ...offer,
              name,
              emailAddress: emailAddress ?? '',
              cost: formatMoney(offer.cost),
            })}
          </Text>
          <StartAtOnce customerId={customerId} isChecked={startAtOnce} onChange={setStartAtOnce} />
        </>
      )}
      <Notice messages={problem ? [`${problem}.`] : []} />
    </FormDialog>
  );
}

function DeclineRequestDialog({ request: { id, name }, onClose }: DialogProps): ReactNode {
  const decline = useApiMutation(declineLinkRequest, {
    success: t('declined'),
    onSuccess: onClose,
  });
  return (
    <ConfirmDialog
      title={t('declineWho', { name })}
      text={t('decline.text', { name })}
      submitLabel={t('decline')}
      isSaving={decline.isPending}
      onSubmit={() => decline.mutate({ params: { id } })}
      onClose={onClose}
    />
  );
}

function RequestActions({ request }: { request: LinkRequest }): ReactNode {
  const [open, setOpen] = useState<'approve' | 'decline'>();
  const dialog = { request, onClose: () => setOpen(undefined) };
  return (
    <Group gap="xs" justify="flex-end" wrap="nowrap">
      {(['decline', 'approve'] as const).map((action) => (
        <Button
          key={action}
          size="xs"
          variant={action === 'approve' ? 'light' : 'default'}
          aria-label={t(`${action}Who`, { name: request.name })}
          onClick={() => setOpen(action)}
        >
          {t(action)}
        </Button>
      ))}
      {open === 'approve' && <ApproveRequestDialog {...dialog} />}
      {open === 'decline' && <DeclineRequestDialog {...dialog} />}
    </Group>
  );
}

export function RequestsTable({
  query,
  onPageChange,
  view,
}: TableProps & { view: 'waiting' | 'answered' }): ReactNode {
  const customers = useCustomers();
  const styleOf = useDateStyles();
  const requests = useQuery({
    ...apiQuery(listLinkRequests, {
      query: { ...query, 'Filter.IsAnswered': view === 'answered' },
    }),
    placeholderData: keepPreviousData,
  });
  const answer: Column<LinkRequest> = {
    header: t('answer'),
    cell: ({ status, answeredAt, answeredBy: name, customerId }) => {
      const date = formatDate(answeredAt ?? '', styleOf(customerId));
      return (
        <Stack gap={2} align="flex-start">
          <Tag tone={status === 'Approved' ? 'green' : 'slate'}>{t(`status.${status}`)}</Tag>
          <Text size="xs" c="dimmed">
            {name ? t('answered', { date, name }) : date}
          </Text>
        </Stack>
      );
    },
  };
  const columns: Column<LinkRequest>[] = [
    {
      header: t('applicant'),
      cell: ({ name, emailAddress, profileId }) => (
        <div style={{ overflowWrap: 'anywhere' }}>
          {profileId ? (
            <RowLink link={linkOptions({ to: '/profiles/$profileId', params: { profileId } })}>
              {name}
            </RowLink>
          ) : (
            <Text fw={500}>{name}</Text>
          )}
          <Text size="xs" c="dimmed">
            {emailAddress}
          </Text>
        </div>
      ),
    },
    {
      header: t('position'),
      cell: ({ position, customerId, problem }) => (
        <div>
          {position}
          <Text size="xs" c="dimmed">
            {customers.find(({ id }) => id === customerId)?.shortName}
          </Text>
          {problem && <Text size="xs">{problem}.</Text>}
        </div>
      ),
    },
    {
      header: t('requested'),
      cell: ({ requestedAt, customerId }) => formatDateTime(requestedAt, styleOf(customerId)),
    },
    view === 'answered'
      ? answer
      : {
          header: t('actions'),
          align: 'end',
          cell: (request) => <RequestActions request={request} />,
        },
  ];
  return (
    <DataTable
      label={t(`view.${view}`)}
      query={requests}
      columns={columns}
      onPageChange={onPageChange}
      empty={
        <Empty icon={IconMailCheck} title={t(`${view}.empty`)} text={t(`${view}.empty.text`)} />
      }
    />
  );
}
