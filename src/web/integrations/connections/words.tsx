import type { ReactNode } from 'react';
import type { Connection } from '../../../contract/integrations/connections/connections.ts';
import { Tag } from '../../ui/badges.tsx';
import { t } from './text.ts';

const TONES = { On: 'green', Paused: 'slate', Failing: 'orange' } as const;

export function connectionState({ isActive, failingSince }: Connection): keyof typeof TONES {
  if (!isActive) return 'Paused';
  return failingSince ? 'Failing' : 'On';
}

export function ConnectionTag({ connection }: { connection: Connection }): ReactNode {
  const state = connectionState(connection);
  return <Tag tone={TONES[state]}>{t(`state.${state}`)}</Tag>;
}
