import type { UseFormReturnType } from '@mantine/form';
import type { ComponentType } from 'react';
import type {
  Connection,
  ConnectionInput,
  ConnectionSettings,
} from '../../../contract/integrations/connections/connections.ts';
import { ConnectionSearch } from './search.ts';
import { t } from './text.ts';
import type { Fact } from '../../ui/card.tsx';

export type ConnectionValues = Omit<ConnectionInput, 'ipRanges' | 'settings'> & {
  settings: ConnectionSettings;
  ipRanges: string;
  customerId: number;
};

export interface SettingsFieldsProps {
  /** A setting's path in it is `settings.name`. */
  readonly form: UseFormReturnType<ConnectionValues>;
  readonly customerId: number;
  /** If it is not new, a secret setting that stays undefined is kept. */
  readonly isNew: boolean;
}

export interface TabProps {
  readonly connection: Connection;
  readonly search: ConnectionSearch;
  readonly onChange: (change: ConnectionSearch) => void;
}

export interface ConnectionTab {
  readonly value: NonNullable<ConnectionSearch['tab']>;
  readonly label: () => string;
  readonly Content: ComponentType<TabProps>;
}

/** The screens' part of one kind of connection. */
export interface ConnectorScreens {
  readonly description: () => string;
  /** What to do in the other system, shown on the connection's page. */
  readonly steps: (connection: Connection) => string[];
  readonly initialSettings?: ConnectionSettings;
  readonly SettingsFields?: ComponentType<SettingsFieldsProps>;
  /** Its settings in words. */
  readonly factsOf?: (connection: Connection) => Fact[];
  /** Tabs of its own, which come before the logs. */
  readonly tabs?: readonly ConnectionTab[];
}

export const OWN_PROGRAM_SCREENS: ConnectorScreens = {
  description: () => t('own.description'),
  steps: () => [t('own.step.key'), t('own.step.docs')],
};
