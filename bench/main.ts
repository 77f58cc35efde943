import { availableParallelism, cpus } from 'node:os';
import { benchHandoffs } from './handoffs.ts';
import { benchHistory } from './history.ts';
import { benchLargeSwarm } from './large-swarm.ts';
import { benchLongLog } from './long-log.ts';
import { benchCycle, benchMix } from './mix.ts';

/** `npm run bench [-- SUITE…]`. docs/performance.md says what each suite measures. */
const SUITES: Record<string, () => Promise<void>> = {
  handoffs: benchHandoffs,
  mix: benchMix,
  cycle: benchCycle,
  'large-swarm': benchLargeSwarm,
  'long-log': benchLongLog,
  history: benchHistory,
};

const wanted = process.argv.length > 2 ? process.argv.slice(2) : ['handoffs'];
const unknown = wanted.find((name) => !Object.hasOwn(SUITES, name));
if (unknown) throw new Error(`There is no suite ${unknown}. Choose from ${Object.keys(SUITES).join(', ')}.`);

console.log(`Node ${process.version} on ${availableParallelism()} cores of ${cpus()[0]?.model}`);
for (const name of wanted) await SUITES[name]?.();
