import type { ConnectorKind } from '../../contract/integrations/connectors.ts';
import { ASHBY_SCREENS } from './ashby/screens.tsx';
import { CHECKR_SCREENS } from './checkr/screens.tsx';
import { type ConnectorScreens, OWN_PROGRAM_SCREENS } from './connections/screens.ts';
import { GREENHOUSE_SCREENS } from './greenhouse/screens.tsx';
import { SCIM_SCREENS } from './scim/screens.ts';

/** The screens' part of each connector in the contract's list. */
export const CONNECTOR_SCREENS: Record<ConnectorKind, ConnectorScreens> = {
  Greenhouse: GREENHOUSE_SCREENS,
  Ashby: ASHBY_SCREENS,
  Checkr: CHECKR_SCREENS,
  Scim: SCIM_SCREENS,
  Api: OWN_PROGRAM_SCREENS,
};
