import { Button, Stack } from '@mantine/core';
import { useInfiniteQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import {
  listTaskItems,
  type Task,
  type TaskOutcome,
} from '../../../contract/accounts/tasks/tasks.ts';
import { call } from '../../lib/api.ts';
import { Tag, type Tone } from '../../ui/badges.tsx';
import { ProfileLine, ProfileLines } from '../../ui/profile-lines.tsx';
import { Loaded } from '../../ui/states.tsx';
import { t } from './text.ts';

const PAGE_SIZE = 100;

const TONES: Record<TaskOutcome, Tone> = { Done: 'green', Refused: 'red', NotReached: 'slate' };

/** What became of each profile of a task that has ended. */
export function TaskItems({ task: { id, kind } }: { task: Task }): ReactNode {
  const query = useInfiniteQuery({
    queryKey: [listTaskItems.path, id],
    queryFn: ({ pageParam: Page }) =>
      call(listTaskItems, { params: { id }, query: { Page, PageSize: PAGE_SIZE } }),
    initialPageParam: 1,
    getNextPageParam: ({ page, totalCount }) => (page * PAGE_SIZE < totalCount ? page + 1 : null),
    meta: { isBackground: true },
  });
  return (
    <Loaded query={query} skeleton={[80]}>
      {({ pages }) =>
        pages[0]?.totalCount !== 0 && (
          <Stack gap="xs">
            <ProfileLines>
              {pages
                .flatMap(({ items }) => items)
                .map(({ id: profileId, name, outcome, reasons }) => (
                  <ProfileLine
                    key={profileId}
                    name={name ?? t('unknown')}
                    openId={
                      name && (outcome !== 'Done' || reasons.length > 0) ? profileId : undefined
                    }
                    notes={reasons}
                  >
                    {kind === 'ReportCheck' && outcome === 'Done' ? (
                      <Tag tone="orange">{t('outcome.outdated')}</Tag>
                    ) : (
                      <Tag tone={TONES[outcome]}>{t(`outcome.${outcome}`)}</Tag>
                    )}
                  </ProfileLine>
                ))}
            </ProfileLines>
            {query.hasNextPage && (
              <Button
                variant="subtle"
                loading={query.isFetchingNextPage}
                onClick={() => void query.fetchNextPage()}
              >
                {t('items.more')}
              </Button>
            )}
          </Stack>
        )
      }
    </Loaded>
  );
}
