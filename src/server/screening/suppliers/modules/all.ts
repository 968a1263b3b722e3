import { SupplierType } from '../../../../contract/catalog/vendors/vendors.ts';
import type { Supplier } from '../supplier.ts';
import { nppes } from './nppes.ts';
import { pacer } from './pacer.ts';
import { protocol } from './protocol.ts';
import { researcher } from './researcher.ts';
import { truework } from './truework.ts';

export const SUPPLIERS: Record<SupplierType, Supplier> = {
  Protocol: protocol,
  Researcher: researcher,
  Truework: truework,
  Pacer: pacer,
  Nppes: nppes,
};
