import { defineConfig } from 'vitest/config';

/** These kill, freeze and flood real servers, and are too slow for every change. `npm run test:faults` runs them. */
const FAULT_RUNS = [
  'test/cluster/*.test.ts',
  'test/ops/cluster.test.ts',
  'test/faults/{backup,crashes,disk,limits,slow-clients}.test.ts',
];

export default defineConfig({
  test: {
    projects: [
      {
        extends: true,
        test: { name: 'main', include: ['test/**/*.test.ts'], exclude: ['test/browser/**', ...FAULT_RUNS] },
      },
      { extends: true, test: { name: 'faults', include: FAULT_RUNS } },
    ],
    // A worker for each core, since a test spends much of its time waiting for a server.
    maxWorkers: '100%',
    // Many tests start real servers, which is slow on a busy machine. No test measures speed.
    testTimeout: 60_000,
    hookTimeout: 60_000,
    // Imports behave as they do in Node.
    deps: { interopDefault: false },
    // The graphql package has a CommonJS and an ES build, whose types do not mix. Node loads the first.
    alias: [{ find: /^graphql$/, replacement: 'graphql/index.js' }],
  },
});
