import { createConnection } from '../../contract/integrations/connections/connections.ts';
import { SCIM } from '../../contract/integrations/scim/definition.ts';
import {
  GroupAccess,
  listDirectoryGroups,
  mapDirectoryGroup,
} from '../../contract/integrations/scim/directory.ts';
import { DEFAULT_PERMISSIONS } from '../../contract/platform/permissions.ts';
import { updateUser } from '../accounts/user-directory/index.ts';
import { asConnection, requireConnection } from '../integrations/connections/index.ts';
import { addPerson, changing, editsOfResource, insertGroup } from '../integrations/scim/index.ts';
import type { Context } from '../platform/context.ts';
import type { Cast } from './cast.ts';

const PEOPLE = [
  {
    givenName: 'Ingrid',
    familyName: 'Tollefsrud',
    title: 'Recruiter',
    group: 'Talent acquisition',
  },
  {
    givenName: 'Tobias',
    familyName: 'Ketteridge',
    title: 'Recruiter',
    group: 'Talent acquisition',
  },
  {
    givenName: 'Marisol',
    familyName: 'Zubizarreta',
    title: 'Nurse manager',
    group: 'Hiring managers',
  },
  { givenName: 'Desmond', familyName: 'Oyelowo-Pratt', title: 'Payroll analyst', group: 'Finance' },
  {
    givenName: 'Corinne',
    familyName: 'Maplethorpe',
    title: 'Recruiter',
    group: 'Talent acquisition',
    active: false,
  },
];

const RECRUITER = {
  role: 'CustomerUser',
  permissions: [...DEFAULT_PERMISSIONS.CustomerUser],
  siteIds: [],
} satisfies Partial<GroupAccess>;

const MAPPINGS: Partial<Record<string, GroupAccess>> = {
  'Talent acquisition': { ...RECRUITER, sees: 'All' },
  'Hiring managers': { ...RECRUITER, permissions: ['Profiles.View'], sees: 'Own' },
};

/** A directory with two mapped groups, one that waits to be mapped, and a leaver. */
export async function addDirectory(ctx: Context, { admin, clients }: Cast): Promise<void> {
  const asAdmin = { ...ctx, actor: admin };
  const { id } = await asAdmin.call(createConnection, {
    body: {
      customerId: clients[0]?.customer.id ?? 0,
      kind: 'Scim',
      name: 'Sample directory',
      permissions: [...SCIM.permissions.usual],
    },
  });
  await asConnection(ctx, await requireConnection(ctx.db, id), (acting) =>
    changing(acting, id, async (wide, directory) => {
      const members = new Map<string, number[]>();
      for (const { group, title, active = true, ...name } of PEOPLE) {
        const userName = `${name.givenName}.${name.familyName}@example.com`.toLowerCase();
        const userId = await addPerson(
          wide,
          directory,
          editsOfResource({ userName, name, title, active }),
        );
        members.set(group, [...(members.get(group) ?? []), userId]);
        // An active user is not invited, which keeps sample invitations out of the demo's mailbox.
        if (active) await updateUser(wide.db, userId, { status: 'Active' });
      }
      for (const [displayName, memberIds] of members)
        await insertGroup(wide, directory, { displayName, externalId: null, memberIds });
    }),
  );
  for (const group of (await asAdmin.call(listDirectoryGroups, { params: { id }, query: {} }))
    .items) {
    const access = MAPPINGS[group.name];
    if (access)
      await asAdmin.call(mapDirectoryGroup, {
        params: { id, groupId: group.id },
        body: { access },
      });
  }
}
