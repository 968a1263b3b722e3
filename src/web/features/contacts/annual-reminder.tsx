import { Button, Group, Modal, Stack, Text } from '@mantine/core';
import { useSessionStorage } from '@mantine/hooks';
import { useQuery } from '@tanstack/react-query';
import { useLocation } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import { getAnnualContactUpdate } from '../../../contract/contacts.ts';
import { apiQuery } from '../../lib/queries.ts';
import { signOut } from '../../lib/sign-out.ts';
import { ButtonLink } from '../../ui/links.tsx';
import { DueTag } from './due-tag.tsx';
import { t } from './text.ts';

const MAX_LISTED = 6;

/** For a customer's admin. Skipping lasts for the browser tab's session, and ends at zero days. */
export function AnnualReminder(): ReactNode {
  const [isSkipped, setIsSkipped] = useSessionStorage({
    key: 'annual-contact-update-skipped',
    defaultValue: false,
    getInitialValueInEffect: false,
  });
  const { data } = useQuery({
    ...apiQuery(getAnnualContactUpdate, {}),
    meta: { isBackground: true },
  });
  const isUpdating = useLocation().pathname.startsWith('/annual-contact-update');
  const count = data?.daysLeft ?? null;
  if (count === null || isUpdating || (isSkipped && count > 0)) return null;

  const skip = (): void => setIsSkipped(true);
  return (
    <Modal.Root opened onClose={skip} radius="lg" padding="lg" closeOnClickOutside={false}>
      <Modal.Overlay backgroundOpacity={0.45} />
      <Modal.Content>
        <Modal.Header role="presentation">
          <Modal.Title fw={600} fz="1.0625rem">
            {t('annual')}
          </Modal.Title>
        </Modal.Header>
        <Modal.Body>
          <Stack gap="sm">
            <Text>{count > 0 ? t('reminder.days', { count }) : t('reminder.zero')}</Text>
            {data?.items
              .filter(({ isDue }) => isDue)
              .slice(0, MAX_LISTED)
              .map((update) => (
                <Group key={update.id} justify="space-between" wrap="nowrap">
                  <Text fw={500}>{update.shortName}</Text>
                  <DueTag update={update} />
                </Group>
              ))}
            <Group justify="flex-end" gap="xs" mt="sm">
              <Button
                variant="default"
                onClick={count > 0 ? skip : () => void signOut('signedOut')}
              >
                {t(count > 0 ? 'reminder.skip' : 'reminder.signOut')}
              </Button>
              <ButtonLink to="/annual-contact-update" data-autofocus onClick={skip}>
                {t('annual.start')}
              </ButtonLink>
            </Group>
          </Stack>
        </Modal.Body>
      </Modal.Content>
    </Modal.Root>
  );
}
