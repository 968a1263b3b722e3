// `npm start`: the demo, in this very process, so that signals sent to npm reach it.
await import('./ensure-built.js');
process.argv.splice(2, 0, 'demo');
await import('../bin/screening-portal.js');
