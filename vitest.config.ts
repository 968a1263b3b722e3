import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['src/**/*.test.ts', 'scripts/*.test.ts', 'test/{guards,process}/*.test.ts'],
    globalSetup: 'test/support/global-setup.ts',
    // Tests make their own customers, so all files in a worker share one server and database.
    isolate: false,
    // On two cores, the third fills the time that the others spend waiting for a process or the disk.
    maxWorkers: 3,
    testTimeout: 120_000,
    hookTimeout: 120_000,
  },
});
