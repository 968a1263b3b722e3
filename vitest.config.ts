import { defineConfig } from 'vitest/config';
import { BaseSequencer, type TestSpecification } from 'vitest/node';

/** The same order in every run. The demo's tests come late, when they can copy the journeys' data. */
class ByPath extends BaseSequencer {
  override async sort(files: TestSpecification[]): Promise<TestSpecification[]> {
    return files.toSorted((one, other) => one.moduleId.localeCompare(other.moduleId));
  }
}

export const TAGS = [
  { name: 'slow', description: 'Left to `npm run test:slow`. See docs/contributing/testing.md.' },
];

export default defineConfig({
  test: {
    include: ['src/**/*.test.ts', 'scripts/*.test.ts', 'test/{guards,process}/*.test.ts'],
    tags: TAGS,
    globalSetup: 'test/support/global-setup.ts',
    setupFiles: 'test/support/seed-each-test.ts',
    // Tests make their own customers, so all files in a worker share one server and database.
    isolate: false,
    maxWorkers: 2,
    sequence: { sequencer: ByPath },
    testTimeout: 120_000,
    hookTimeout: 120_000,
  },
});
