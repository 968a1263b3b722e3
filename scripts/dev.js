// `npm run dev`: the demo from source, restarted on each change, behind Vite with hot reload.
import { spawn } from 'node:child_process';
import { createServer } from 'vite';

const server = spawn(
  process.execPath,
  [
    '--watch',
    '--import',
    'tsx',
    'src/server/cli/main.ts',
    'demo',
    '--port',
    '3001',
    ...process.argv.slice(2),
  ],
  { stdio: 'inherit', env: { ...process.env, PUBLIC_URL: 'http://localhost:3000' } },
);
const vite = await (await createServer()).listen();
process.on('exit', () => server.kill());
server.on('exit', () => void vite.close());
