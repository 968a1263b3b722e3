#!/usr/bin/env node
const [major, minor] = process.versions.node.split('.').map(Number);
if (major < 20 || (major === 20 && minor < 19)) {
  console.error(`screening-portal needs Node 20.19 or later. This is ${process.version}.`);
  process.exit(1);
}
await import('../dist/server/cli/main.js');
