import { Box, Group, Text, ThemeIcon } from '@mantine/core';
import { IconCheck } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { useInstallation } from '../lib/session.ts';

/** With `isCompact`, a small screen shows the mark alone. */
export function Logo({ isCompact }: { isCompact?: boolean }): ReactNode {
  const { name, logo } = useInstallation().brand;
  return (
    <Group gap={10} wrap="nowrap">
      {logo ? (
        <Box
          component="img"
          src={logo}
          alt=""
          mah={30}
          maw={{ base: isCompact ? 48 : 140, sm: 140 }}
        />
      ) : (
        <ThemeIcon size={30} radius={8}>
          <IconCheck size={18} stroke={3} />
        </ThemeIcon>
      )}
      <Text
        fw={600}
        size="md"
        c="var(--ink)"
        lts="-0.01em"
        truncate
        visibleFrom={isCompact ? 'sm' : undefined}
      >
        {name}
      </Text>
    </Group>
  );
}
