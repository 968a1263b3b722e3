import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import {
  downloadTaskFile,
  getTask,
  isUnderWay,
  type Task,
} from '../../../contract/accounts/tasks/tasks.ts';
import { ApiError } from '../../lib/api-error.ts';
import { type ApiMutation, apiQuery, useApiMutation } from '../../lib/queries.ts';
import { saveFile } from '../../lib/save-file.ts';

export const POLL_MS = 1500;
const FIRST_POLL_MS = 250;

/** It was removed, or it belongs to whoever used this tab before. */
export const isGone = (error: unknown): boolean =>
  error instanceof ApiError && error.status === 404;

/** Asks again until the task ends, also through a restart of the server. Short tasks are seen soonest. */
export function useTask(id: number): UseQueryResult<Task> {
  return useQuery({
    ...apiQuery(getTask, { params: { id } }),
    meta: { isBackground: true },
    staleTime: 0,
    refetchIntervalInBackground: true,
    refetchInterval({ state: { data, error, dataUpdateCount } }) {
      if (isGone(error) || (data && !isUnderWay(data))) return false;
      return error ? POLL_MS : Math.min(POLL_MS, FIRST_POLL_MS * Math.max(1, dataUpdateCount));
    },
  });
}

export const useTaskFile = (): ApiMutation<typeof downloadTaskFile> =>
  useApiMutation(downloadTaskFile, { onSuccess: saveFile });
