import { type Expression, type RawBuilder, sql, type SqlBool } from 'kysely';
import { type AuditEvent, MAX_AUDIT_EVENTS } from '../../../contract/activity/audit/audit.ts';
import type { UserContext } from '../../platform/context.ts';
import { personOf } from './people.ts';
import { documentNamer, subjectsOf } from './subjects.ts';
import { describeAction, describePermissions, describePerson } from './words.ts';

/** Stops one past the limit, since the trail only grows. */
export async function countOf({ db }: UserContext, where: Expression<SqlBool>): Promise<number> {
  const some = db.selectFrom('auditEvents').select('id').where(where);
  const { total } = await db
    .selectFrom(some.limit(MAX_AUDIT_EVENTS + 1).as('some'))
    .select(sql<number>`count(*)::int`.as('total'))
    .executeTakeFirstOrThrow();
  return total;
}

const listIn = (key: string): RawBuilder<string[]> =>
  sql`array(select jsonb_array_elements_text(
    jsonb_path_query_array(event.details, ${sql.lit(`$.${key}[*]`)})))`;

export async function eventsOf(
  ctx: UserContext,
  where: Expression<SqlBool>,
  offset: number,
  limit: number,
): Promise<AuditEvent[]> {
  const page = ctx.db
    .selectFrom('auditEvents')
    .selectAll()
    .where(where)
    .orderBy('occurredAt', 'desc')
    .orderBy('id', 'desc')
    .offset(offset)
    .limit(limit);
  const rows = await ctx.db
    .selectFrom(page.as('event'))
    .leftJoin('customers', 'customers.id', 'event.customerId')
    .leftJoin('profiles', 'profiles.id', 'event.profileId')
    .leftJoin('documents', (join) =>
      join.on('documents.id', '=', sql`(details ->> 'documentId')::integer`),
    )
    .select(['event.id', 'occurredAt', 'action', 'event.audience', 'ipAddress', 'event.customerId'])
    .select(['shortName as customerName', 'profiles.id as profileId', 'profileNumber'])
    .select([
      personOf(ctx, sql`actor_id`).as('actor'),
      personOf(ctx, sql`impersonator_id`).as('impersonator'),
      personOf(ctx, sql`(details ->> 'userId')::integer`).as('user'),
      subjectsOf(ctx).as('subjects'),
      sql<string | null>`details ->> 'documentId'`.as('documentId'),
      sql<Buffer | null>`coalesce(event.sealed_label, documents.sealed_label)`.as('sealedLabel'),
      sql<boolean>`details ->> 'highlighted' = 'false'`.as('isUnhighlighted'),
      listIn('fields').as('fields'),
      listIn('granted').as('granted'),
      listIn('revoked').as('revoked'),
    ])
    .orderBy('occurredAt', 'desc')
    .orderBy('event.id', 'desc')
    .execute();

  const isFirm = ctx.scope.audience === 'Firm';
  const seesAliases = isFirm || ctx.actor.permissions.includes('Orders.ViewOtherNames');
  const documentOf = await documentNamer(ctx, rows);
  return rows.map(({ actor, impersonator, user, ...row }) => ({
    ...row,
    id: Number(row.id),
    description: describeAction(
      row.isUnhighlighted ? 'profile.highlight-removed' : row.action,
      row.fields.filter((field) => seesAliases || field !== 'aliases'),
      [
        user && user.id !== actor?.id ? describePerson(user) : null,
        documentOf(row),
        ...row.subjects,
        describePermissions('granted', row.granted),
        describePermissions('revoked', row.revoked),
      ],
    ),
    actor: actor?.name ?? null,
    actorId: actor?.id ?? null,
    actorLogin: actor?.login ?? null,
    impersonator: impersonator?.name ?? null,
    impersonatorId: impersonator?.id ?? null,
    impersonatorLogin: impersonator?.login ?? null,
    // A customer sees its own users' addresses, and not the staff's or an applicant's.
    ipAddress: isFirm || (impersonator ?? actor)?.isStaff === false ? row.ipAddress : null,
    isFirmOnly: row.audience === 'Firm',
  }));
}
