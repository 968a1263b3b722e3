// PostGraphile on the portal's tables, behind the same wall and the same uncached token check.
import { createHash } from 'node:crypto';
import { createServer } from 'node:http';
import utils from 'graphile-utils';
import pg from 'pg';
import { postgraphile } from 'postgraphile';

const SERVED = [
  'profiles',
  'profile_addresses',
  'profile_aliases',
  'customers',
  'folders',
  'custom_profile_statuses',
  'users',
];

const pool = new pg.Pool({ connectionString: process.env.DATABASE_URL, max: 10 });
const { role } = (await pool.query('select app_role() as role')).rows[0];

async function pgSettings({ headers }) {
  const { rows } = await pool.query({
    name: 'token',
    text: `select role, array(select customer_id from user_customers where user_id = users.id) as ids
      from api_keys join users on users.id = user_id
      where key_hash = $1 and expires_at > now() and status = 'Active'`,
    values: [createHash('sha256').update(headers.authorization.slice(7)).digest()],
  });
  const [{ role: userRole, ids }] = rows;
  const isFirm = userRole === 'BusinessOwner';
  const bits = Array(Math.max(0, ...ids) + 2).fill(0);
  for (const id of ids) bits[id] = 1;
  return {
    role,
    'app.scope': isFirm ? '1' : bits.join(''),
    'app.audience': isFirm ? 'Firm' : 'Customer',
    'app.profile': '0',
  };
}

const onlyServed = utils.makePgSmartTagsPlugin([
  { kind: 'class', match: ({ name }) => !SERVED.includes(name), tags: { omit: true } },
  {
    kind: 'procedure',
    match: ({ namespaceName }) => namespaceName !== 'peer',
    tags: { omit: true },
  },
]);

const handler = postgraphile(pool, ['public', 'peer'], {
  pgSettings,
  appendPlugins: [onlyServed],
  disableDefaultMutations: true,
  disableQueryLog: true,
  legacyRelations: 'omit',
});
await handler.getGraphQLSchema();
const server = createServer((request, response) => void handler(request, response));
server.listen(0, '127.0.0.1', () => {
  console.log(`The peer is ready at http://127.0.0.1:${server.address().port}`);
});
