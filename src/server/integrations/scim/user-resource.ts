import * as z from 'zod';
import { Email, line, orNull } from '../../../contract/platform/fields.ts';
import type { Context } from '../../platform/context.ts';
import { checked } from '../../platform/problems.ts';
import { Flag, locationOf, URNS } from './dialect.ts';
import { type Edit, withLowerKeys } from './edits.ts';
import type { GroupRef, Person } from './people.ts';
import { isWithin } from './reading.ts';

/** What the portal keeps of a user. It ignores any other attribute, such as Okta's `password`. */
const Attributes = z.object({
  userName: line(254),
  externalId: orNull(line(254)),
  displayName: orNull(line(254)),
  givenName: orNull(line(100)),
  familyName: orNull(line(100)),
  email: orNull(Email),
  title: orNull(line(254)),
  department: orNull(line(254)),
});
export type Attributes = z.infer<typeof Attributes>;

const FIELDS = new Map<string, keyof Attributes>([
  ['username', 'userName'],
  ['externalid', 'externalId'],
  ['displayname', 'displayName'],
  ['name.givenname', 'givenName'],
  ['name.familyname', 'familyName'],
  ['emails.value', 'email'],
  ['title', 'title'],
  [`${URNS.Enterprise.toLowerCase()}:department`, 'department'],
]);

const Address = z.preprocess(
  withLowerKeys,
  z.object({ value: z.string().nullish(), type: z.string().nullish(), primary: Flag.nullish() }),
);

/** The portal keeps one address: the primary one, or else the one for work, or else the first. */
function addressIn({ op, value }: Edit, kept: unknown): unknown {
  const all = checked(z.array(Address), [value ?? []].flat(), 'emails.');
  if (op === 'remove')
    return all.length === 0 || all.some((one) => one.value === kept) ? null : kept;
  const best =
    all.find(({ primary }) => primary) ?? all.find(({ type }) => type?.toLowerCase() === 'work');
  return best?.value ?? (op === 'add' ? kept : null) ?? all[0]?.value;
}

export function editedAttributes(base: Partial<Attributes>, edits: readonly Edit[]): Attributes {
  const values: Record<string, unknown> = { ...base };
  for (const edit of edits) {
    const { op, name, picks, value } = edit;
    if (picks && !picks({ type: 'work', primary: true, value: String(values.email).toLowerCase() }))
      continue;
    if (name === 'emails') values.email = addressIn(edit, values.email);
    for (const [path, field] of FIELDS) {
      if (path === name) values[field] = op === 'remove' ? null : value;
      else if (op === 'remove' && name !== 'emails' && isWithin(path, name)) values[field] = null;
    }
  }
  return checked(Attributes, values);
}

/** Undefined where the request does not say, which leaves the user as they are. */
export function activeIn(edits: readonly Edit[]): boolean | undefined {
  const active = edits.findLast(({ op, name }) => name === 'active' && op !== 'remove')?.value;
  return checked(z.object({ active: Flag.nullish() }), { active }).active ?? undefined;
}

/** The address to sign in with. A userName need not be one. */
export const addressOfUser = ({
  email,
  userName,
}: Pick<Attributes, 'email' | 'userName'>): string | undefined =>
  email ?? Email.safeParse(userName).data;

export function userResource(ctx: Context, row: Person, groups: readonly GroupRef[]): object {
  const { userName, externalId, displayName, givenName, familyName, email, title, department } =
    row;
  return {
    schemas: department ? [URNS.User, URNS.Enterprise] : [URNS.User],
    id: String(row.id),
    externalId,
    userName,
    displayName,
    name: { givenName, familyName },
    emails: email ? [{ value: email, type: 'work', primary: true }] : [],
    title,
    active: row.isActive,
    groups: groups.map(({ scimId, name }) => ({ value: scimId, display: name })),
    [URNS.Enterprise]: department && { department },
    meta: {
      resourceType: 'User',
      created: row.createdAt,
      lastModified: row.updatedAt,
      location: locationOf(ctx, `/Users/${row.id}`),
    },
  };
}
