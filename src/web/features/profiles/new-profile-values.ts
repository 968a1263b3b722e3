import type { Request } from '../../../contract/endpoint.ts';
import type { createProfile } from '../../../contract/profiles/create.ts';

const NO_ADDRESS = {
  addressLine1: '',
  addressLine2: '',
  city: '',
  county: '',
  state: '',
  zipCode: '',
  fromDate: '',
};

export const EMPTY_PROFILE = {
  customerId: '',
  emailAddress: '',
  phoneNumber: '',
  ssn: '',
  applicant: {
    firstName: '',
    middleName: '',
    lastName: '',
    suffix: '',
    birthDate: '',
    jobPosition: '',
    accountingCode: '',
    jobLocation: { state: '', city: '' },
    addresses: [NO_ADDRESS],
  },
};

export type NewProfileValues = typeof EMPTY_PROFILE;

/** An address with nothing typed in it is no address. */
export function toNewProfile({
  customerId,
  applicant,
  ...contact
}: NewProfileValues): Request<typeof createProfile> {
  const addresses = applicant.addresses
    .filter((address) => Object.values(address).some((text) => text.trim()))
    .map((address) => ({ ...address, type: 'Current' as const }));
  return {
    body: { ...contact, customerId: Number(customerId), applicant: { ...applicant, addresses } },
  };
}
