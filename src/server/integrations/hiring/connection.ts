import { ConfigurableField } from '../../../contract/accounts/customers/profile-config.ts';
import { HiringSettings } from '../../../contract/integrations/hiring/definition.ts';
import { formatJobLocation } from '../../../contract/profiles/profiles/profile.ts';
import { requireProfileConfig } from '../../accounts/customers/index.ts';
import type { UserContext } from '../../platform/context.ts';
import { basicUserOf } from '../../platform/http/access-check.ts';
import type { Dialect } from '../../platform/http/foreign-api.ts';
import { parseJson } from '../../platform/http/server.ts';
import { invalidField, Refusal } from '../../platform/problems.ts';
import type { OpenConnection } from '../connections/index.ts';

export type HiringKind = 'Greenhouse' | 'Ashby';

export type HiringConnection = OpenConnection<HiringKind>;

/** Both systems use Basic authentication both ways, with a key as the user and no password. */
export const KEYED_JSON: Omit<Dialect, 'errorOf'> = {
  keyOf: basicUserOf,
  challenge: 'Basic',
  bodyFormats: { 'application/json': parseJson },
};

export const headersWith = (key: string): Record<string, string> => ({
  authorization: `Basic ${btoa(`${key}:`)}`,
  'user-agent': 'screening-portal',
});

/** By how a field's path ends, what a recruiter calls it. */
const FIELD_NAMES: readonly (readonly [RegExp, string])[] = [
  [/email(Address)?$/, "Candidate's email"],
  [/jobLocation|job_state$/, 'Job location'],
  [/jobPosition$/, 'Position'],
  [/salary$/, 'Salary, which comes from the position in the screening portal'],
  [/accountingCode$/, "Accounting code, which comes from the connection's settings"],
  [/^(choice|body)$/, ''],
];

/** A refusal in words for the recruiter who pressed the button. */
export function messageOf({ title, errors }: Refusal): string {
  const lines = Object.entries(errors).flatMap(([path, messages]) => {
    const [, name = path] = FIELD_NAMES.find(([pattern]) => pattern.test(path)) ?? [];
    return messages.map((message) => (name ? `${name}: ${message}` : message));
  });
  return lines.slice(0, 10).join('; ') || title;
}

/** The place decides the law, so an administrator chooses it and nothing is assumed. */
export async function checkHiringSettings(
  { db }: UserContext,
  customerId: number,
  { jobLocation, accountingCode }: HiringSettings,
): Promise<void> {
  const rules = await requireProfileConfig(db, customerId);
  const isHidden = (field: ConfigurableField): boolean => rules.hiddenFields.includes(field);
  const hidden = "This customer's profiles do not have this field, so leave it empty";
  if (isHidden('jobLocation') && formatJobLocation(jobLocation))
    throw invalidField('settings.jobLocation.state', hidden);
  if (!isHidden('jobLocation') && !jobLocation.state)
    throw invalidField(
      'settings.jobLocation.state',
      'Choose the state where most of these jobs are',
    );
  if (isHidden('accountingCode') && accountingCode)
    throw invalidField('settings.accountingCode', hidden);
  if (rules.requiredFields.includes('accountingCode') && !accountingCode)
    throw invalidField(
      'settings.accountingCode',
      "This customer's profiles need an accounting code",
    );
}
