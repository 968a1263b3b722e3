import * as z from 'zod';
import { ASHBY } from './ashby/definition.ts';
import { CHECKR } from './checkr/definition.ts';
import { type ConnectorDefinition, OWN_PROGRAM } from './connections/definition.ts';
import { GREENHOUSE } from './greenhouse/definition.ts';
import { SCIM } from './scim/definition.ts';

/** Every kind of connection. The keys are stored, so never change one. */
export const CONNECTORS = {
  Greenhouse: GREENHOUSE,
  Ashby: ASHBY,
  Checkr: CHECKR,
  Scim: SCIM,
  Api: OWN_PROGRAM,
} as const satisfies Record<string, ConnectorDefinition>;

export type ConnectorKind = keyof typeof CONNECTORS;
export const ConnectorKind = z.enum(Object.keys(CONNECTORS) as ConnectorKind[]);

export type SettingsOf<K extends ConnectorKind> = z.output<(typeof CONNECTORS)[K]['settings']>;

export const definitionOf = (kind: ConnectorKind): ConnectorDefinition => CONNECTORS[kind];
