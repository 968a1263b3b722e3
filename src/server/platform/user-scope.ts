import type { Actor, Context } from './context.ts';
import { changeScope, FIRM_SCOPE, type Scope } from './db/isolation.ts';

type Holder = Pick<Actor, 'id' | 'role' | 'customerIds' | 'sees' | 'siteIds' | 'vendorId'>;

export function scopeOf({ id, role, customerIds, sees, siteIds, vendorId }: Holder): Scope {
  if (role === 'OutsideResearcher') return { audience: 'Researcher', vendorId: vendorId ?? 0 };
  if (role === 'BusinessOwner') return FIRM_SCOPE;
  if (sees === 'All') return { audience: 'Customer', customerIds };
  const limit = sees === 'Own' ? { siteIds: [], recruiterId: id } : { siteIds, recruiterId: null };
  return { audience: 'Customer', customerIds, limit };
}

async function inScope<T>(ctx: Context, scope: Scope, work: () => Promise<T>): Promise<T> {
  changeScope(ctx.db, scope);
  try {
    return await work();
  } finally {
    changeScope(ctx.db, ctx.scope);
  }
}

/** For a job that reads on a user's behalf, and would otherwise see past their limit. */
export async function underLimitOf<T>(
  ctx: Context,
  user: Holder,
  read: () => Promise<T>,
): Promise<T> {
  return user.sees === 'All' ? read() : inScope(ctx, scopeOf(user), read);
}

export async function isWithinLimitOf(
  ctx: Context,
  user: Holder,
  profileId: number,
): Promise<boolean> {
  if (user.sees === 'All') return true;
  const profile = ctx.db.selectFrom('profiles').select('id').where('id', '=', profileId);
  return (await underLimitOf(ctx, user, () => profile.executeTakeFirst())) !== undefined;
}

/** For a job that acts as someone, with their permissions and no more than they may see. */
export async function actingAs<T>(
  ctx: Context,
  actor: Actor,
  work: (ctx: Context<Actor>) => Promise<T>,
): Promise<T> {
  const scope = scopeOf(actor);
  return inScope(ctx, scope, () => work({ ...ctx, actor, scope }));
}
