import { keepPreviousData } from '@tanstack/react-query';

export const REFRESH_MS = 5000;

/** Query options for a list that the other system adds to while it is on screen. */
export const LIVE = { placeholderData: keepPreviousData, refetchInterval: REFRESH_MS };
