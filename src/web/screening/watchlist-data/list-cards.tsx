import { Alert, Button, Code, Group, SimpleGrid, Stack, Text, Title } from '@mantine/core';
import { IconPlus } from '@tabler/icons-react';
import { useQuery } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { uploadStateList } from '../../../contract/screening/watchlist-data/state-lists.ts';
import { listWatchlists } from '../../../contract/screening/watchlist-data/watchlists.ts';
import { apiQuery } from '../../lib/queries.ts';
import { useMay } from '../../lib/session.ts';
import { Loaded } from '../../ui/states.tsx';
import { ListCard } from './list-card.tsx';
import { StateDialog } from './state-dialog.tsx';
import { t } from './text.ts';

export function ListCards(): ReactNode {
  const lists = useQuery(apiQuery(listWatchlists, {}));
  const may = useMay();
  const [isAdding, setIsAdding] = useState(false);
  const hasSamples = lists.data?.items.some(({ editions }) => editions[0]?.source === 'Sample');
  return (
    <>
      <Group justify="space-between" mt="sm">
        <Stack gap={2}>
          <Title order={2}>{t('lists')}</Title>
          <Text c="dimmed">{t('lists.help')}</Text>
        </Stack>
        {may(uploadStateList.access) && (
          <Button
            variant="default"
            leftSection={<IconPlus size={16} />}
            onClick={() => setIsAdding(true)}
          >
            {t('medicaid.add')}
          </Button>
        )}
      </Group>
      {hasSamples && (
        <Alert p="sm">
          {t('sample.note')}{' '}
          <Code>
            screening-portal watchlists import LIST PATH --date yyyy-MM-dd --data demo-data
          </Code>
        </Alert>
      )}
      <Loaded query={lists} skeleton={[300]}>
        {({ items }) => (
          <SimpleGrid cols={{ base: 1, md: 2 }}>
            {items.map((list) => (
              <ListCard key={list.id} list={list} />
            ))}
          </SimpleGrid>
        )}
      </Loaded>
      {isAdding && <StateDialog onClose={() => setIsAdding(false)} />}
    </>
  );
}
