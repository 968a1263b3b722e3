import { sql } from 'kysely';
import { UserStatus } from '../../../contract/accounts/auth/sign-in.ts';
import {
  changeSupplierPerson,
  inviteSupplierPerson,
  listSupplierPeople,
  MOST_PEOPLE,
  PersonAction,
  type SupplierPerson,
} from '../../../contract/catalog/vendors/people.ts';
import {
  endAllSignIns,
  forcePasswordReset,
  invite,
  releaseLogin,
  removeAllFactors,
  revokeLinks,
  unlockUser,
} from '../../accounts/auth/index.ts';
import {
  auditUser,
  findUser,
  insertUser,
  isWorking,
  lockUser,
  selectUsers,
  statusAt,
  updateUser,
  type User,
} from '../../accounts/user-directory/index.ts';
import type { Context } from '../../platform/context.ts';
import type { Db } from '../../platform/db/database.ts';
import { handle, handleInSteps, type Route } from '../../platform/http/route.ts';
import { conflict, found } from '../../platform/problems.ts';
import { type Limit, spend } from '../../platform/rate-limit.ts';
import { type Counterpart, findCounterpart } from './queries.ts';

// The people of an outside researcher. Each is a user whom only these calls manage.

const LINKS: Limit = { name: 'researcher links', max: 100, minutes: 60 };

async function requireResearcher(ctx: Context, id: number): Promise<Counterpart> {
  const supplier = found(await findCounterpart(ctx, { id }), 'Supplier');
  if (supplier.type !== 'Researcher')
    throw conflict('Only an outside researcher has people who sign in');
  return supplier;
}

/** A paused supplier's links would not work, so none is offered. */
function actionsOn(status: UserStatus, hasFactor: boolean, isActive: boolean): PersonAction[] {
  const allowed: Record<PersonAction, boolean> = {
    resend: isActive && !isWorking({ status }),
    unlock: isActive && status === 'LockedOut',
    'reset-password': isActive && isWorking({ status }),
    'reset-factor': hasFactor,
    remove: true,
  };
  return PersonAction.options.filter((action) => allowed[action]);
}

async function peopleOf({ db, now }: Context, supplier: Counterpart): Promise<SupplierPerson[]> {
  const rows = await db
    .selectFrom('users')
    .select(['id', 'email', 'lastSignedInAt', statusAt(now).as('status')])
    .select([
      sql<string>`first_name || ' ' || last_name`.as('name'),
      sql<boolean>`exists (select from factors where user_id = users.id and is_active)`.as(
        'hasFactor',
      ),
    ])
    .where('vendorId', '=', supplier.id)
    .where('users.status', '<>', 'Suspended')
    .orderBy('lastNameKey')
    .orderBy('id')
    .execute();
  return rows.map((row) => ({
    ...row,
    allowedActions: actionsOn(row.status, row.hasFactor, supplier.isActive),
  }));
}

/** Those who can sign in for a supplier now. */
export const workingPeopleOf = async (db: Db, vendorId: number): Promise<User[]> =>
  (await selectUsers(db).where('users.vendorId', '=', vendorId).execute()).filter(isWorking);

/** Each gives a link, if staff must pass one on. */
const STEPS: Record<PersonAction, (ctx: Context, person: User) => Promise<string | null | void>> = {
  resend: (ctx, person) => invite(ctx, person),
  unlock: unlockUser,
  'reset-factor': removeAllFactors,

  async 'reset-password'(ctx, person) {
    await endAllSignIns(ctx.db, person.id);
    await auditUser(ctx, 'user.password-reset-forced', person);
    return forcePasswordReset(ctx, person);
  },

  // The row stays, because the audit trail names it. Its address is freed for a later invitation.
  async remove(ctx, person) {
    await auditUser(ctx, 'user.removed', person, { vendorId: person.vendorId ?? null });
    await updateUser(ctx.db, person.id, { status: 'Suspended', email: `removed-${person.id}` });
    await endAllSignIns(ctx.db, person.id);
    await revokeLinks(ctx.db, person.id);
    const { vendorId } = person;
    if (vendorId) await ctx.emit('vendor.person-removed', { vendorId });
  },
};

export const peopleRoutes: Route[] = [
  handle(listSupplierPeople, async (ctx, { params }) => ({
    items: await peopleOf(ctx, await requireResearcher(ctx, params.id)),
  })),

  handleInSteps(inviteSupplierPerson, async (caller, { params, body }) => {
    await spend(caller, LINKS, String(caller.actor.id));
    return caller.transaction(async (ctx) => {
      const supplier = await requireResearcher(ctx, params.id);
      if (!supplier.isActive) throw conflict(`${supplier.name} is paused, so nobody could sign in`);
      if ((await peopleOf(ctx, supplier)).length >= MOST_PEOPLE)
        throw conflict(`A supplier can have at most ${MOST_PEOPLE} people`);
      await releaseLogin(ctx, body.email);
      const person = await insertUser(ctx, {
        ...body,
        role: 'OutsideResearcher',
        status: 'Invited',
        vendorId: supplier.id,
        customerIds: [],
      });
      return { id: person.id, link: await invite(ctx, person) };
    });
  }),

  handleInSteps(changeSupplierPerson, async (caller, { params: { id, personId, action } }) => {
    if (action !== 'remove') await spend(caller, LINKS, String(caller.actor.id));
    return caller.transaction(async (ctx) => {
      await lockUser(ctx.db, personId);
      const people = await peopleOf(ctx, await requireResearcher(ctx, id));
      const { allowedActions } = found(
        people.find((one) => one.id === personId),
        'Person',
      );
      if (!allowedActions.includes(action))
        throw conflict("This person's status does not allow this");
      const person = found(await findUser(ctx.db, personId), 'Person');
      return { link: (await STEPS[action](ctx, person)) ?? null };
    });
  }),
];
