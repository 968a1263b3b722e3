import { Alert, Button, Skeleton, Stack, Text, ThemeIcon } from '@mantine/core';
import { type Icon, IconAlertCircle, IconAlertTriangle } from '@tabler/icons-react';
import type { UseQueryResult } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { messagesOf } from '../lib/api-error.ts';
import { common } from '../lib/common-text.ts';

interface EmptyProps {
  readonly icon: Icon;
  readonly title: string;
  /** What the place is for. */
  readonly text: string;
  /** The next step. */
  readonly action?: ReactNode;
}

export function Empty({ icon: Glyph, title, text, action }: EmptyProps): ReactNode {
  return (
    <Stack align="center" gap={4} px="md" py={48} ta="center">
      <ThemeIcon variant="light" size={44} radius="xl" mb="xs">
        <Glyph size={22} stroke={1.6} />
      </ThemeIcon>
      <Text fw={600} size="md">
        {title}
      </Text>
      <Text c="dimmed" maw={400} mb={action ? 'sm' : 0}>
        {text}
      </Text>
      {action}
    </Stack>
  );
}

export function Failed({ query }: { query: UseQueryResult }): ReactNode {
  const retry = (
    <Button variant="default" loading={query.isFetching} onClick={() => void query.refetch()}>
      {common('retry')}
    </Button>
  );
  return (
    <Empty
      icon={IconAlertTriangle}
      title={common('error.load')}
      text={messagesOf(query.error).join(' ')}
      action={retry}
    />
  );
}

interface LoadedProps<Data> {
  readonly query: UseQueryResult<Data>;
  /** The height of each block of the skeleton, to match what will appear. */
  readonly skeleton: readonly number[];
  readonly children: (data: Data) => ReactNode;
}

/** Shows a query's loading, failed or full state. */
export function Loaded<Data>({ query, skeleton, children }: LoadedProps<Data>): ReactNode {
  if (query.data !== undefined) return children(query.data);
  if (query.isError) return <Failed query={query} />;
  return <LoadingBlocks heights={skeleton} />;
}

export function LoadingBlocks({ heights }: { heights: readonly number[] }): ReactNode {
  return (
    <Stack component="output" aria-label={common('loading')} aria-busy>
      {heights.map((height, place) => (
        // oxlint-disable-next-line react/no-array-index-key -- blocks have no identity
        <Skeleton key={place} h={height} radius="lg" />
      ))}
    </Stack>
  );
}

interface NoticeProps {
  readonly messages: readonly string[];
  readonly tone?: 'red' | 'orange' | 'brand';
}

/** Problems or warnings within a page or dialog, a line each. Nothing shows for none. */
export function Notice({ messages, tone = 'red' }: NoticeProps): ReactNode {
  if (messages.length === 0) return null;
  return (
    <Alert color={tone} icon={<IconAlertCircle size={18} />} p="sm">
      {messages.map((message) => (
        <div key={message}>{message}</div>
      ))}
    </Alert>
  );
}
