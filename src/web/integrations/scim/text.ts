import { defineText } from '../../lib/text.ts';

export const t = defineText('scim', {
  en: {
    description:
      'Okta or Microsoft Entra adds your users, sets their access by group, and shuts leavers out.',
    'step.connect':
      'Turn on SCIM provisioning in your directory. In Okta, the address is the base URL, the key is the bearer token, and userName is the unique identifier. In Microsoft Entra, they are the Tenant URL and the Secret Token.',
    'step.assign':
      'Assign people and send their groups. Users who are here already are matched by email address, and keep their access until they are in a mapped group.',
    'step.map': 'Map each group below. A new user can do nothing until they are in a mapped group.',
    groups: 'Groups',
    group: 'Group',
    members: 'Members',
    role: 'Role',
    sees: 'Sees',
    'sees.All': 'All profiles',
    'sees.Own': 'Their own profiles',
    'sees.Sites_one': '{{count}} site',
    'sees.Sites_other': '{{count, number}} sites',
    permissions: 'Permissions',
    'permissions.count': '{{held}} of {{all}}',
    'permissions.withheld': '{{withheld}} cannot be granted now',
    unmapped: 'Not mapped',
    actions: 'Actions',
    map: 'Map',
    change: 'Change',
    'map.of': 'Map {{name}}',
    'change.of': 'Change {{name}}',
    'map.title': 'What {{name}} grants',
    'map.help':
      'Its members change as soon as you save. Someone in several groups gets all that they grant together.',
    'map.beyond': 'This connection cannot grant it',
    'map.noSites': 'Choose one or more sites',
    'role.none': 'Nothing (not mapped)',
    'groups.empty.title': 'No groups yet',
    'groups.empty.text':
      'Push groups from Okta, or assign them in Entra. They appear here for you to map.',
    sponsor: 'Groups can grant no more than {{name}} has.',
    'sponsor.gone':
      '{{name}} is no longer an active administrator here, so groups grant nothing new until one takes over. Leavers still lose their access.',
    takeOver: 'Take over',
    'takeOver.title': 'Take over {{name}}?',
    'takeOver.text':
      'From now on {{name}} can grant up to what you have, within its own permissions. Groups will no longer change your own access. If someone who has left knew its key, replace that too.',
    users: 'Users',
    user: 'User',
    userName: 'Name in the directory',
    access: 'Access',
    'users.description': 'Everyone whom the directory has added or adopted.',
    'users.empty.title': 'No users yet',
    'users.empty.text':
      'Assign people to the app in your directory. They appear here as it sends them.',
    'state.Left': 'Left',
    'state.Removed': 'Left',
    'state.Suspended': 'Suspended by hand',
    'state.Sponsor': 'By hand: set up the directory',
    'state.Shared': 'By hand: several customers',
    'state.Groups': 'By groups',
    'state.ByHand': 'By hand: in no mapped group',
    unappliedEmail:
      'The directory has {{email}}. To have them sign in with it, change it on their page.',
  },
});
