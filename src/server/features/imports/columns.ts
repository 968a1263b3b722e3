import { IMPORT_FIELDS, type ImportField } from '../../../contract/profiles/import.ts';
import { foldWords } from '../../platform/fold.ts';

export const COLUMN_TITLES: Record<ImportField, string> = {
  firstName: 'First Name',
  middleName: 'Middle Name',
  lastName: 'Last Name',
  suffix: 'Suffix',
  birthDate: 'Date of Birth',
  ssn: 'SSN',
  email: 'Email',
  phone: 'Phone',
  addressLine1: 'Address Line 1',
  addressLine2: 'Address Line 2',
  city: 'City',
  state: 'State',
  zipCode: 'ZIP Code',
  position: 'Position',
  accountingCode: 'Accounting Code',
};

/** From the surest to the least sure, which decides when a sheet has two columns for a field. */
const SYNONYMS: Record<ImportField, string> = {
  firstName: 'given name, given names, forename, fname, name first, first',
  middleName:
    'middle names, middle name or initial, middle name initial, mname, middle, middle initial, mi',
  lastName: 'surname, family name, lname, name last, last',
  suffix: 'name suffix, generational suffix, generation, sfx',
  birthDate: 'birth date, dob, birthday, date birth, born',
  ssn: `social security number, social security no, social security num, social security,
    ssn number, ssn no, ss number, ss no, soc sec no, soc sec, ssin, ss`,
  email: 'email address, email addr, personal email, primary email, home email, email id, mail',
  phone: `phone number, phone no, telephone, telephone number, primary phone, mobile phone, mobile,
    mobile number, mobile phone number, cell phone, cell, cell number, cell phone number,
    home phone, contact number, contact phone, tel`,
  addressLine1: `address 1, street address, street address 1, street address line 1, street 1,
    addr 1, addr line 1, address, home address, current address, street, mailing address`,
  addressLine2: `address 2, street address 2, street address line 2, street 2, addr 2, addr line 2,
    apartment, apt, apt suite, apt unit, suite`,
  city: 'town, city town, town city, home city',
  state: 'state code, state province, state territory, state region, home state, province, st',
  zipCode:
    'zip, postal code, postcode, zip postal code, zip postal, zip 4, zip 5, home zip, postal',
  position: 'job title, job position, position title, position applied for, job, role',
  accountingCode: `account code, acct code, accounting, billing code, cost center, cost centre,
    cost center code, cost code, gl code`,
};

const keyOf = (title: string): string => foldWords(title).join('');

export interface ColumnMatch {
  readonly field: ImportField;
  /** Lower is surer. */
  readonly rank: number;
}

const MATCHES = new Map<string, ColumnMatch>(
  IMPORT_FIELDS.flatMap((field) =>
    [COLUMN_TITLES[field], ...SYNONYMS[field].split(',')].map((title, rank) => [
      keyOf(title),
      { field, rank },
    ]),
  ),
);

const MAX_TITLE_LENGTH = 100;

/** Only remarks that cannot change whose value it is: "Last Name (Manager)" is another column. */
const REMARK =
  /[([][^)\]]*(required|optional|if any|legal|yy|xx|##|digit|letter|dash)[^)\]]*[)\]]/i;
const OWNER = /^((applicant|candidate|employee)s?)?(legal)?/;

export function matchColumn(title: string): ColumnMatch | undefined {
  if (title.length > MAX_TITLE_LENGTH) return undefined;
  const bare = keyOf(title.replace(REMARK, '')).replace(/(required|optional)$/, '');
  // "Last Name (Surname)" says the same thing twice.
  const [one, other] = title.split(/[(/]/, 2).map((part) => MATCHES.get(keyOf(part)));
  return (
    MATCHES.get(keyOf(title)) ??
    MATCHES.get(bare.replace(OWNER, '')) ??
    (one?.field === other?.field ? one : undefined)
  );
}
