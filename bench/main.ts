import { execFileSync } from 'node:child_process';
import { availableParallelism, cpus } from 'node:os';
import { fileURLToPath } from 'node:url';

/** For a suite that measures its own process's memory, or takes arguments when run by itself. */
async function runAlone(file: string): Promise<void> {
  execFileSync(process.execPath, ['--import', 'tsx', fileURLToPath(new URL(file, import.meta.url))], {
    stdio: 'inherit',
  });
}

/** `npm run bench [-- SUITE…]`. docs/performance.md says what each suite measures. */
const SUITES: Record<string, () => Promise<void>> = {
  handoffs: async () => (await import('./handoffs.ts')).benchHandoffs(),
  lasting: async () => (await import('./lasting.ts')).benchLasting(),
  fanout: async () => (await import('./fanout.ts')).benchFanout(),
  'long-log': async () => (await import('./long-log.ts')).benchLongLog(),
  restart: async () => (await import('./long-log.ts')).benchRestart(),
  wide: async () => (await import('./wide.ts')).benchWide(),
  audit: () => runAlone('audit.ts'),
  cluster: () => runAlone('cluster.ts'),
  scale: async () => (await import('./scale.ts')).benchScale(),
  heartbeats: async () => (await import('./footprint.ts')).benchHeartbeats(),
  alerts: async () => (await import('./footprint.ts')).benchAlerts(),
  soak: async () => (await import('./footprint.ts')).benchSoak(),
};

const wanted = process.argv.length > 2 ? process.argv.slice(2) : ['handoffs'];
const unknown = wanted.find((name) => !Object.hasOwn(SUITES, name));
if (unknown) throw new Error(`There is no suite ${unknown}. Choose from ${Object.keys(SUITES).join(', ')}.`);

console.log(`Node ${process.version} on ${availableParallelism()} cores of ${cpus()[0]?.model}`);
for (const name of wanted) await SUITES[name]?.();
