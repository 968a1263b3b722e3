import { Button, Code, CopyButton, Stack, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { common } from '../lib/common-text.ts';
import { Dialog } from './dialogs.tsx';

interface ShownOnceProps {
  readonly title: string;
  readonly text: string;
  readonly secret: string;
  readonly onClose: () => void;
}

/** For a key or secret that the server will not give again. */
export function ShownOnceDialog({ title, text, secret, onClose }: ShownOnceProps): ReactNode {
  return (
    <Dialog title={title} onClose={onClose}>
      <Stack>
        <Text>{text}</Text>
        <Code p="sm" style={{ overflowWrap: 'anywhere' }}>
          {secret}
        </Code>
        <CopyButton value={secret}>
          {({ copied, copy }) => (
            <Button data-autofocus onClick={copy}>
              {common(copied ? 'copiedToClipboard' : 'copyToClipboard')}
            </Button>
          )}
        </CopyButton>
      </Stack>
    </Dialog>
  );
}
