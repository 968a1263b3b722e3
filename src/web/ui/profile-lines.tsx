import { Group, Stack, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { TextLink } from './links.tsx';

interface ProfileLineProps {
  readonly name: string | null;
  /** Makes the name a link, for a profile that needs work. */
  readonly openId?: number;
  readonly notes: readonly string[];
  readonly children: ReactNode;
}

export function ProfileLine({ name, openId, notes, children }: ProfileLineProps): ReactNode {
  return (
    <Group
      component="li"
      justify="space-between"
      align="start"
      wrap="nowrap"
      py={8}
      style={{ borderBottom: '1px solid var(--line)' }}
    >
      <div style={{ minWidth: 0 }}>
        {openId && name ? (
          <TextLink to="/profiles/$profileId" params={{ profileId: openId }} fw={500}>
            {name}
          </TextLink>
        ) : (
          <Text fw={500}>{name}</Text>
        )}
        {notes.map((note) => (
          <Text key={note} size="xs" c="dimmed">
            {note}
          </Text>
        ))}
      </div>
      <Group gap="sm" flex="none">
        {children}
      </Group>
    </Group>
  );
}

export function ProfileLines({ children }: { children: ReactNode }): ReactNode {
  return (
    <Stack component="ul" gap={0} m={0} p={0}>
      {children}
    </Stack>
  );
}
