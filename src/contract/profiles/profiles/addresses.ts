import * as z from 'zod';
import { CountryCode, Day, line, orNull } from '../../platform/fields.ts';
import { findState, isMilitaryState } from '../../platform/states.ts';

export const AddressType = z.enum(['Current', 'Prior', 'Permanent']);
export type AddressType = z.infer<typeof AddressType>;

export const Address = z.object({
  type: AddressType,
  addressLine1: z.string(),
  addressLine2: z.string().nullable(),
  city: z.string(),
  county: z.string().nullable(),
  state: z.string().nullable(),
  zipCode: z.string().nullable(),
  country: z.string(),
  fromDate: z.string().nullable(),
  toDate: z.string().nullable(),
});
export type Address = z.infer<typeof Address>;

/** An APO, FPO or DPO address tells where mail is sorted, and not where the person lives. */
export const isMilitary = ({
  country,
  state,
  city,
}: Pick<Address, 'country' | 'state' | 'city'>): boolean =>
  country === 'US' && (isMilitaryState(state) || /^[AFD]\.?P\.?O\.?$/i.test(city.trim()));

export const AddressInput = z
  .object({
    type: AddressType.default('Prior'),
    addressLine1: line(100),
    addressLine2: orNull(line(100)),
    city: line(100),
    county: orNull(line(100)),
    state: orNull(line(100)),
    zipCode: orNull(line(20)),
    country: CountryCode.default('US'),
    fromDate: orNull(Day),
    toDate: orNull(Day),
  })
  .superRefine((address, context) => {
    const refuse = (field: keyof Address, message: string): void =>
      context.addIssue({ code: 'custom', path: [field], message });
    if (address.fromDate && address.toDate && address.toDate < address.fromDate) {
      refuse('toDate', 'Date To cannot be earlier than Date From');
    }
    if (address.country !== 'US') return;
    if (!findState(address.state ?? '')) refuse('state', 'Enter a valid state');
    if (!/^\d{5}(-?\d{4})?$/.test(address.zipCode ?? '')) refuse('zipCode', 'Enter a valid zip');
  })
  .overwrite((address) => {
    const state = address.country === 'US' ? findState(address.state ?? '') : undefined;
    const coded = state ? { ...address, state: state.code } : address;
    return isMilitary(coded) ? { ...coded, county: null } : coded;
  });

/** Stands for the street where only a ZIP code is known. That tells where to search and whose law applies. */
export const NO_STREET = 'Street not given';

export const MAX_ADDRESSES = 30;

export const AddressesInput = z.array(AddressInput).max(MAX_ADDRESSES);

const COUNTRIES = new Intl.DisplayNames('en', { type: 'region' });

/** A foreign country is spelled out, since its code could be read as a state's. */
export function formatAddress(address: Address): string {
  const region = [address.state, address.zipCode].filter(Boolean).join(' ');
  const abroad = address.country === 'US' ? null : COUNTRIES.of(address.country);
  return [address.addressLine1, address.addressLine2, address.city, region, abroad]
    .filter(Boolean)
    .join(', ');
}
