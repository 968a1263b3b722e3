import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['src/**/*.test.ts', 'scripts/*.test.ts', 'test/{guards,process}/*.test.ts'],
    globalSetup: 'test/support/global-setup.ts',
    // Tests make their own customers, so all files in a worker share one server and database.
    isolate: false,
    maxWorkers: 2,
    testTimeout: 120_000,
    hookTimeout: 120_000,
  },
});
