import type { ConnectorKind } from '../../contract/integrations/connectors.ts';
import { CHECKR_SCREENS } from './checkr/screens.tsx';
import { type ConnectorScreens, OWN_PROGRAM_SCREENS } from './connections/screens.ts';

/** The screens' part of each connector in the contract's list. */
export const CONNECTOR_SCREENS: Record<ConnectorKind, ConnectorScreens> = {
  Checkr: CHECKR_SCREENS,
  Api: OWN_PROGRAM_SCREENS,
};
