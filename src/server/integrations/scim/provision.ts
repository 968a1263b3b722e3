import type { ContactDetails } from '../../../contract/accounts/users/users.ts';
import { SCIM_LIMITS } from '../../../contract/integrations/scim/definition.ts';
import { applyEmail, hasAWayIn, identitiesOf, releaseLogin } from '../../accounts/auth/index.ts';
import {
  auditUser,
  findUserByLogin,
  insertUser,
  isWorking,
  normalizeLogin,
  type User,
} from '../../accounts/user-directory/index.ts';
import { applyDetails, inheritedRanges, inviteLater } from '../../accounts/users/index.ts';
import type { Context, UserContext } from '../../platform/context.ts';
import { invalidField, Refusal } from '../../platform/problems.ts';
import { badRequest, duplicate } from './dialect.ts';
import { type Directory, isShared, isUnderCeiling } from './directory.ts';
import type { Edit } from './edits.ts';
import { inAnyCase } from './filter.ts';
import { followGroupsOrWarn } from './follow-groups.ts';
import { isSameGrant, LEAST } from './grants.ts';
import { bringBack, letGo } from './leavers.ts';
import {
  adopt,
  everyoneOf,
  lockedUser,
  manage,
  peopleOf,
  type Person,
  updatePerson,
} from './people.ts';
import { activeIn, addressOfUser, type Attributes, editedAttributes } from './user-resource.ts';

const TAKEN = 'A user with this userName or email address already exists';

/** A directory can have a person's name only as a whole. */
function namesOf({ givenName, familyName, displayName }: Attributes): {
  firstName?: string;
  lastName?: string;
} {
  const [first, ...rest] = displayName?.split(/\s+/) ?? [];
  return {
    firstName: givenName ?? first?.slice(0, 100),
    lastName: familyName ?? (rest.join(' ').slice(0, 100) || undefined),
  };
}

const workOf = ({
  title,
  department,
}: Attributes): Pick<ContactDetails, 'position' | 'department'> => ({
  position: title?.slice(0, 100) ?? null,
  department: department?.slice(0, 100) ?? null,
});

async function requireFreeName(
  { db }: Context,
  directory: Directory,
  userName: string,
  ownId = 0,
): Promise<void> {
  const holder = await peopleOf(db, directory)
    .select('id')
    .where(inAnyCase('userName')(userName))
    .where('id', '<>', ownId)
    .executeTakeFirst();
  if (holder) throw duplicate(TAKEN);
}

const isTaken = async ({ db }: Context, email: string): Promise<boolean> =>
  ((await findUserByLogin(db, email))?.status ?? 'Pending') !== 'Pending';

/**
 * Whoever has an account's mailbox can reset its password. So the address moves only on an invitation
 * that nobody has used, and that the directory could as well have made anew.
 */
async function moveAddress(
  ctx: UserContext,
  directory: Directory,
  user: User,
  { followsGroups }: Person,
  email: string,
): Promise<void> {
  const isUnused =
    !isWorking(user) &&
    !(await hasAWayIn(ctx.db, user.id)) &&
    (await identitiesOf(ctx.db, user.id)).length === 0;
  const isOwnGrant = (followsGroups || isSameGrant(user, LEAST)) && isUnderCeiling(directory, user);
  if (!isUnused || !isOwnGrant || isShared(directory, user))
    return auditUser(ctx, 'user.email-kept', { id: user.id, customerIds: [directory.customerId] });
  if (await isTaken(ctx, email)) throw duplicate(TAKEN);
  await applyEmail(ctx, user, email);
  if (user.status !== 'Suspended') await inviteLater(ctx, user.id);
}

async function describe(
  ctx: UserContext,
  directory: Directory,
  person: Person,
  attributes: Attributes,
): Promise<void> {
  if (attributes.userName !== person.userName || person.isDeleted)
    await requireFreeName(ctx, directory, attributes.userName, person.id);
  await updatePerson(ctx.db, directory, person.id, attributes);
  const user = await lockedUser(ctx, person.id);
  if (!isShared(directory, user)) {
    const { firstName = user.firstName, lastName = user.lastName } = namesOf(attributes);
    await applyDetails(ctx, user, { firstName, lastName, ...workOf(attributes) });
  }
  const email = addressOfUser(attributes);
  if (email && email !== addressOfUser(person) && normalizeLogin(email) !== user.login)
    await moveAddress(ctx, directory, user, person, email);
}

/** `base` is what the edits start from: the user for a PATCH, and nothing for a PUT. */
export async function changePerson(
  ctx: UserContext,
  directory: Directory,
  person: Person,
  base: Partial<Attributes>,
  edits: readonly Edit[],
): Promise<void> {
  const active = activeIn(edits);
  await adopt(ctx, directory, person);
  await updatePerson(ctx.db, directory, person.id, { isDeleted: false, updatedAt: ctx.now });
  const describing = (): Promise<void> =>
    describe(ctx, directory, person, editedAttributes(base, edits));
  if (active === false) {
    await letGo(ctx, directory, person.id);
    // Okta sends a leaver's whole profile, and a fault in it must not keep them in.
    return ctx.step(describing).catch((error: unknown) => {
      if (!(error instanceof Refusal)) throw error;
    });
  }
  await describing();
  if (active && !person.isActive) await bringBack(ctx, directory, person);
  await followGroupsOrWarn(ctx, directory, [person.id]);
}

async function insertPerson(
  ctx: UserContext,
  directory: Directory,
  attributes: Attributes,
  email: string,
  isActive: boolean,
): Promise<number> {
  const { firstName, lastName } = namesOf(attributes);
  if (!firstName || !lastName)
    throw invalidField('name', 'A new user needs name.givenName and name.familyName');
  await requireFreeName(ctx, directory, attributes.userName);
  if (await isTaken(ctx, email)) throw duplicate(TAKEN);
  const { total } = await peopleOf(ctx.db, directory)
    .select(({ fn }) => fn.countAll<number>().as('total'))
    .where('isManaged', '=', true)
    .executeTakeFirstOrThrow();
  if (total >= SCIM_LIMITS.users)
    throw badRequest('TooMany', `A directory can add users until it has ${SCIM_LIMITS.users}`);

  await releaseLogin(ctx, email);
  const { id } = await insertUser(ctx, {
    ...LEAST,
    ...workOf(attributes),
    email,
    firstName,
    lastName,
    status: isActive ? 'Invited' : 'Suspended',
    customerIds: [directory.customerId],
    ipRanges: directory.sponsor && inheritedRanges({ actor: directory.sponsor }),
  });
  await manage(ctx, directory, { ...attributes, id });
  if (isActive) await inviteLater(ctx, id);
  else await updatePerson(ctx.db, directory, id, { departure: 'Suspended' });
  return id;
}

/** Adopts the customer's user who has that address, or takes back a deleted one, or else invites a new one. */
export async function addPerson(
  ctx: UserContext,
  directory: Directory,
  edits: readonly Edit[],
): Promise<number> {
  const attributes = editedAttributes({}, edits);
  const email = addressOfUser(attributes);
  if (!email)
    throw invalidField('emails', 'A user needs an email address, in emails or as the userName');
  const active = activeIn(edits) ?? true;
  const logins = [email, attributes.userName].map(normalizeLogin);
  const matches = await everyoneOf(ctx.db, directory)
    .selectAll()
    .where('login', 'in', logins)
    .execute();
  const known = matches.find(({ login }) => login === logins[0]) ?? matches[0];
  if (!known) return insertPerson(ctx, directory, attributes, email, active);
  if (known.isManaged && !known.isDeleted) throw duplicate(TAKEN);
  await changePerson(ctx, directory, known, known.isManaged ? {} : known, [
    ...edits,
    { op: 'replace', name: 'active', value: active },
  ]);
  return known.id;
}

export async function deletePerson(
  ctx: UserContext,
  directory: Directory,
  person: Person,
): Promise<void> {
  await adopt(ctx, directory, person);
  await letGo(ctx, directory, person.id);
  await updatePerson(ctx.db, directory, person.id, { isDeleted: true, updatedAt: ctx.now });
  await ctx.db
    .deleteFrom('scimMembers')
    .where((member) => member.and({ customerId: directory.customerId, userId: person.id }))
    .execute();
}
