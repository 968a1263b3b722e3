// Installs and builds, if either is needed. It runs before anything is installed, so it uses only Node.
import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { BUILD_STAMP, sourceFingerprint } from './fingerprint.js';

function run(command, ...parameters) {
  const { status } = spawnSync(command, parameters, {
    stdio: 'inherit',
    shell: process.platform === 'win32',
  });
  if (status !== 0) process.exit(status ?? 1);
}

const readPackages = (path) => JSON.parse(readFileSync(path, 'utf8')).packages;

function isInstalled() {
  if (!existsSync('node_modules/.package-lock.json')) return false;
  const installed = readPackages('node_modules/.package-lock.json');
  return Object.entries(readPackages('package-lock.json')).every(
    ([path, { version, optional }]) =>
      path === '' || optional || installed[path]?.version === version,
  );
}

const isBuilt = () =>
  existsSync(BUILD_STAMP) && readFileSync(BUILD_STAMP, 'utf8') === sourceFingerprint();

if (!isInstalled()) {
  console.log('Installing and building. This happens once, and takes a minute or two.');
  run('npm', 'ci', '--include=dev');
}
if (!isBuilt()) {
  console.log('Building.');
  run('npm', 'run', '--silent', 'build');
}
