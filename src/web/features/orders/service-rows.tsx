import { Anchor, Button, Group, Stack, Text } from '@mantine/core';
import { type ReactNode, useState } from 'react';
import { removeServiceAlert } from '../../../contract/order-notes.ts';
import type { Order, OrderedItem } from '../../../contract/orders.ts';
import type { Profile } from '../../../contract/profiles/profile.ts';
import { common } from '../../lib/common-text.ts';
import { useApiMutation } from '../../lib/queries.ts';
import { useDateStyles } from '../../lib/session.ts';
import { Tag } from '../../ui/badges.tsx';
import { CardRow } from '../../ui/card.tsx';
import { OrderDialog } from './order-dialog.tsx';
import { OrderRow } from './order-row.tsx';
import { t } from './text.ts';

/** One service's orders, and the way to add another. */
export function ServiceRows({
  profile,
  service,
  showsCost = false,
}: {
  profile: Profile;
  service: OrderedItem;
  showsCost?: boolean;
}): ReactNode {
  const dateStyle = useDateStyles()(profile.customerId);
  const [editing, setEditing] = useState<{ order?: Order }>();
  const removeAlert = useApiMutation(removeServiceAlert, { success: common('toast.removed') });
  const { name, orders } = service;
  const mayAdd = service.allowedActions.includes('AddOrder');
  const add = (): void => setEditing({});
  return (
    <CardRow>
      <Stack gap="xs">
        {orders.map((order) => (
          <OrderRow
            key={order.id}
            {...{ name, order, dateStyle, showsCost }}
            onEdit={() => setEditing({ order })}
          />
        ))}
        {service.hasAlert && (
          <Group justify="space-between" gap="xs" bg="orange.0" px="sm" py={6} bdrs="md">
            <Text c="orange.8">{t('alert')}</Text>
            {service.allowedActions.includes('RemoveAlert') && (
              <Button
                size="xs"
                variant="default"
                loading={removeAlert.isPending}
                onClick={() =>
                  removeAlert.mutate({ params: { id: profile.id, serviceId: service.id } })
                }
              >
                {t('removeAlert')}
              </Button>
            )}
          </Group>
        )}
        {orders.length === 0 && (
          <Group justify="space-between" gap="xs" mih={38}>
            <Text fw={500}>{name}</Text>
            <Group gap="xs">
              <Tag tone={mayAdd ? 'orange' : 'slate'}>
                {t(mayAdd ? 'needsDetails' : 'notOrdered')}
              </Tag>
              {mayAdd && (
                <Button
                  size="xs"
                  variant="default"
                  aria-label={t('addDetailsTo', { name })}
                  onClick={add}
                >
                  {t('addDetails')}
                </Button>
              )}
            </Group>
          </Group>
        )}
        {orders.length > 0 && mayAdd && (
          <Anchor
            component="button"
            size="xs"
            w="fit-content"
            aria-label={t('addAnotherTo', { name })}
            onClick={add}
          >
            {t('addAnother')}
          </Anchor>
        )}
      </Stack>
      {editing && (
        <OrderDialog
          profile={profile}
          service={service}
          order={editing.order}
          onClose={() => setEditing(undefined)}
        />
      )}
    </CardRow>
  );
}
