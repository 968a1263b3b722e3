import { Group, Progress, Text } from '@mantine/core';
import { type Icon, IconLock, IconPaperclip, IconStarFilled } from '@tabler/icons-react';
import { linkOptions } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import type { ProfileSummary } from '../../../../contract/profiles/profiles/profile.ts';
import { OutcomeTag, StatusTag } from '../../../ui/badges.tsx';
import { RowLink } from '../../../ui/data-table.tsx';
import { t } from './text.ts';

/** The most pressing first, since the list has room for one. */
const AFTERMATH = ['disputed', 'adverse', 'disputeMatched'] as const;

export function Aside({ children }: { children: ReactNode }): ReactNode {
  return (
    children && (
      // It takes the width that its column has, and never widens the table.
      <Text
        size="xs"
        c="dimmed"
        truncate
        w="100%"
        miw={{ base: 160, md: 0 }}
        style={{ contain: 'inline-size' }}
      >
        {children}
      </Text>
    )
  );
}

function Mark({
  icon: Glyph,
  label,
  color = 'var(--muted)',
}: {
  icon: Icon;
  label: string;
  color?: string;
}): ReactNode {
  // It lies above the row's link, or its title would never show.
  return (
    <Glyph
      size={14}
      color={color}
      title={label}
      style={{ position: 'relative', zIndex: 1, flex: 'none' }}
    />
  );
}

export function NameCell(profile: ProfileSummary): ReactNode {
  const { id, name, isBusiness, emailAddress, flags, lockedBy } = profile;
  return (
    <>
      <Group gap={6} wrap="nowrap" miw={{ md: 120, lg: 170, xl: 220 }}>
        <RowLink link={linkOptions({ to: '/profiles/$profileId', params: { profileId: id } })}>
          {name}
        </RowLink>
        {flags.highlighted && (
          <Mark icon={IconStarFilled} label={t('flag.highlighted')} color="#b87700" />
        )}
        {(profile.hasProfileDocuments || profile.hasOrderDocuments) && (
          <Mark icon={IconPaperclip} label={t('documents')} />
        )}
        {lockedBy && <Mark icon={IconLock} label={t('lockedBy', { name: lockedBy.name })} />}
      </Group>
      <Aside>{isBusiness ? t('business') : emailAddress}</Aside>
    </>
  );
}

export function StatusCell(profile: ProfileSummary): ReactNode {
  const { status, flags, smnStatus, transmittedAt } = profile;
  const reached = smnStatus && !transmittedAt && t(`invitation.${smnStatus}`);
  // Under "Invite" the word alone is plain, and the column can be too narrow for more.
  const invitation = reached && (status === 'Invite' ? reached : `${t('invitation')}: ${reached}`);
  return (
    <Group gap="2px 6px" w="100%">
      <StatusTag status={status} />
      {(status === 'InProgress' || status === 'InReview') && <OrdersDone {...profile} />}
      {flags.serviceAlerts ? <Alarm>{t('flag.serviceAlerts')}</Alarm> : <Aside>{invitation}</Aside>}
    </Group>
  );
}

function Alarm({ children }: { children: string }): ReactNode {
  return (
    <Text size="xs" c="red.9" fw={500} w="100%" style={{ whiteSpace: 'nowrap' }}>
      {children}
    </Text>
  );
}

/** The result, and one line on what has come of it. Null leaves the line out of a phone's card. */
export function resultCell({ result, flags, eligibility }: ProfileSummary): ReactNode {
  const aftermath = AFTERMATH.find((flag) => flags[flag]);
  if (!result && !aftermath && !eligibility) return null;
  return (
    <Group gap="2px 6px" w="100%" miw={{ md: 72, xl: 88 }}>
      {result && <OutcomeTag outcome={result} />}
      {aftermath ? <Alarm>{t(`flag.${aftermath}`)}</Alarm> : <Aside>{eligibility?.name}</Aside>}
    </Group>
  );
}

function OrdersDone({ ordersCount: total, completedOrdersCount: done }: ProfileSummary): ReactNode {
  return (
    <Group gap={6} wrap="nowrap">
      <Progress
        aria-hidden
        display={{ md: 'none', xl: 'flex' }}
        w={28}
        size={5}
        value={(100 * done) / total}
      />
      <Text size="xs" c="dimmed" style={{ whiteSpace: 'nowrap' }}>
        {t('progress.count', { done, total })}
      </Text>
    </Group>
  );
}
