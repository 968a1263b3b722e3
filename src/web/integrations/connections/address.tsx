import { ActionIcon, Code, CopyButton, Group } from '@mantine/core';
import { IconCheck, IconCopy } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { common } from '../../lib/common-text.ts';
import { t } from './text.ts';

/** An address that has to be entered in the other system. */
export function Address({ value }: { value: string }): ReactNode {
  return (
    <Group gap={4} wrap="nowrap" align="start" data-long>
      <Code>{value}</Code>
      <CopyButton value={value}>
        {({ copied, copy }) => (
          <ActionIcon
            variant="subtle"
            size={24}
            aria-label={copied ? common('copiedToClipboard') : t('address.copy', { value })}
            onClick={copy}
          >
            {copied ? <IconCheck size={15} /> : <IconCopy size={15} />}
          </ActionIcon>
        )}
      </CopyButton>
    </Group>
  );
}
