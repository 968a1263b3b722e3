import { Badge, Group } from '@mantine/core';
import type { ReactNode } from 'react';
import { type OrderStatus, orderStatusName } from '../../contract/orders/orders/order-status.ts';
import type { ProfileResult, ProfileStatus } from '../../contract/profiles/profiles/profile.ts';
import { common } from '../lib/common-text.ts';

export type Tone = 'slate' | 'brand' | 'green' | 'orange' | 'red' | 'violet';

/** Color means status, and always comes with a word. */
export function Tag({ tone, children }: { tone: Tone; children: ReactNode }): ReactNode {
  return (
    <Badge
      component="span"
      variant="light"
      color={tone}
      radius="sm"
      tt="none"
      fw={500}
      fz="xs"
      lts={0}
      px={7}
      h={22}
      miw="max-content"
    >
      {children}
    </Badge>
  );
}

/** A set of names as one fact, such as a connection's permissions. */
export function TagList({ names }: { names: readonly string[] }): ReactNode {
  return (
    <Group gap={4} data-long>
      {names.map((name) => (
        <Tag key={name} tone="slate">
          {name}
        </Tag>
      ))}
    </Group>
  );
}

const STATUS_TONES: Record<ProfileStatus | 'New', Tone> = {
  Draft: 'slate',
  New: 'violet',
  Invite: 'violet',
  PendingHardCopyConsent: 'violet',
  PendingParentalConsent: 'violet',
  InProgress: 'brand',
  InReview: 'brand',
  Completed: 'green',
  Expired: 'orange',
  Cancelled: 'slate',
  Archived: 'slate',
  Historical: 'slate',
};

const OUTCOME_TONES: Record<ProfileResult, Tone> = {
  Clear: 'green',
  PartlySearched: 'slate',
  Finding: 'orange',
  UnableToVerify: 'slate',
  InReview: 'brand',
};

export function StatusTag({ status }: { status: ProfileStatus | OrderStatus }): ReactNode {
  const name = typeof status === 'number' ? orderStatusName(status) : status;
  return <Tag tone={STATUS_TONES[name]}>{common(`status.${name}`)}</Tag>;
}

export function OutcomeTag({ outcome }: { outcome: ProfileResult }): ReactNode {
  return <Tag tone={OUTCOME_TONES[outcome]}>{common(`outcome.${outcome}`)}</Tag>;
}
