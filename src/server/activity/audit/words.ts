import { PERMISSION_NAMES } from '../../../contract/platform/permission-names.ts';
import type { Person } from './people.ts';

/** Actions whose names do not read well enough on their own. */
const SENTENCES: Partial<Record<string, string>> = {
  'catalogue.changed': 'Catalog item changed',
  'catalogue.created': 'Catalog item created',
  'catalogue.terms-changed': "A customer's price changed",
  'contacts.confirmed': 'Contacts confirmed for the year',
  'document.described': 'Document description changed',
  'firm.changed': "Firm's details changed",
  'history.disposed': 'Historical record disposed of',
  'history.imported': 'Historical records imported',
  'history.file-added': 'Historical report uploaded',
  'history.downloaded': 'Historical report downloaded',
  'history.ssn-searched': 'Historical records searched by SSN',
  'history.identifiers-revealed': 'Shown in full on a historical record',
  'identifiers.revealed': 'Shown in full',
  'import.checked': 'Batch import checked against existing profiles',
  'import.completed': 'Batch imported',
  'list-entry.removed': 'A reported entry left its list',
  'list-match.decided': 'Possible match on a list decided',
  'list-match.lapsed': 'Possible match on a list left review',
  'list-match.raised': 'Possible match on a list sent to review',
  'list-match.viewed': 'Possible match on a list viewed',
  'order.answered-by-researcher': 'Result handed in by an outside researcher',
  'order.delayed-by-researcher': 'Delay reported by an outside researcher',
  'order.handed-back': 'Order handed back by an outside researcher',
  'profile.disposed': "Profile's personal data disposed of",
  'profile.emailed': 'Report emailed',
  'profile.moved': "Profile's folder changed",
  'profile.printed': 'Report downloaded',
  'profiles.exported': 'Profile list exported',
  'retention.changed': 'Retention period changed',
  'shared-report.opened': 'Emailed report opened',
  'sign-in.started': 'Signed in',
  'sign-in.ended': 'Signed out',
  'ssn.searched': 'Searched by SSN',
  'user.customer-added': 'Access to this customer given',
  'user.customer-removed': 'Access to this customer taken away',
  'user.denied': 'Request for an account denied',
  'user.factor-added': 'Security method added',
  'user.factor-removed': 'Security method removed',
  'user.factors-reset': 'Security methods removed by an administrator',
  'user.identity-linked': 'Outside account linked',
  'user.identity-unlinked': 'Outside account unlinked',
  'user.invitation-repeated': "Invitation sent again at the user's request",
  'user.not-suspended-at-okta': 'Okta did not suspend the account',
  'user.password-reset-forced': 'Password reset by an administrator',
  'user.recovered': 'Account recovered from the command line',
  'user.recovery-code-used': 'Recovery code used',
  'user.recovery-codes-issued': 'Recovery codes issued',
  'user.adopted': 'User adopted by a directory',
  'user.email-kept': "The directory's new email address was not applied",
  'user.ways-in-removed': 'Password, security methods and linked accounts removed for a rehire',
  'user.request-replaced': 'Request for an account replaced by a user with its address',
};

const SPELLINGS: Partial<Record<string, string>> = {
  cancelled: 'canceled',
  catalogue: 'catalog',
  api: 'API',
  audit: 'audit trail',
  config: 'configuration',
  faq: 'FAQ',
  history: 'historical record',
  ip: 'IP',
  itin: 'ITIN',
  label: 'custom status',
  sms: 'SMS',
  ssn: 'SSN',
  zip: 'ZIP',
};

/** "api-key.created" and "phoneNumber" as plain words. */
const wordsOf = (name: string): string =>
  name
    .replace(/(?<!national|Tax)Id$/, '')
    .split(/[._-]|(?=[A-Z])|(?<=[a-z])(?=\d)/)
    .map((word) => SPELLINGS[word.toLowerCase()] ?? word.toLowerCase())
    .join(' ')
    .replace('sign in', 'sign-in')
    .replace(/\bid$/, 'ID');

/** An action named `thing.what-happened` reads as a sentence with no entry here. */
export function describeAction(
  action: string,
  fields: readonly string[],
  subjects: readonly (string | null)[],
): string {
  const sentence = SENTENCES[action] ?? wordsOf(action).replace(/^./, (one) => one.toUpperCase());
  const about = [...subjects, ...fields.map(wordsOf)].filter(Boolean).join(', ');
  return about ? `${sentence}: ${about}` : sentence;
}

export const describePerson = ({ name, login }: Person): string =>
  login?.includes('@') ? `${name} (${login})` : name;

export function describePermissions(change: string, permissions: readonly string[]): string | null {
  const names: Partial<Record<string, string>> = PERMISSION_NAMES;
  const quoted = permissions.map((permission) => `“${names[permission] ?? permission}”`);
  return quoted.length > 0 ? `${change} ${quoted.join(', ')}` : null;
}
