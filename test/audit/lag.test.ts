import { setTimeout as sleep } from 'node:timers/promises';
import { expect, onTestFinished, test, vi } from 'vitest';
import { ALLOWED, Lag } from '../../src/history/lag.ts';
import { Bench } from './support.ts';

vi.mock('node:timers/promises', { spy: true });

/** Writers that could go at `offered` events a second, and an index that takes `indexed`. Gives the lag after each append. */
function lagsUnder({ offered, indexed, lengthEach }) {
  const lag = new Lag();
  const events = Math.ceil(offered / 50);
  const append = { events, characters: events * lengthEach };
  return Array.from({ length: 20_000 }, () => {
    const seconds = events / offered + lag.pauseMs(append) / 1000;
    lag.add(append);
    lag.setEvents(Math.max(0, lag.events - indexed * seconds));
    return lag.share;
  });
}

test.each([
  { offered: 40_000, indexed: 20_000, lengthEach: 1500 },
  { offered: 100_000, indexed: 12_000, lengthEach: 200 },
  { offered: 2000, indexed: 400, lengthEach: 100_000 },
])(
  'the lag levels off when $offered events of $lengthEach characters come for each $indexed that are indexed',
  (load) => {
    const lags = lagsUnder(load);
    expect(lags.at(-1)).toBeGreaterThan(1);
    expect(Math.max(...lags)).toBeLessThan(2);
  },
);

test('nobody waits while the lag is allowed, and a lone call not even when it is twice that', () => {
  const lag = new Lag();
  lag.add(ALLOWED);
  expect(lag.pauseMs({ events: 5000, characters: 2 ** 24 })).toBe(0);
  lag.add(ALLOWED);
  expect(lag.pauseMs({ events: 1, characters: 1000 })).toBe(0);
});

/** The index takes nothing until the function that this gives is called. */
function holdIndex({ history }) {
  const { thread } = history;
  const ask = thread.ask.bind(thread);
  let release = null;
  const released = new Promise((resolve) => {
    release = resolve;
  });
  thread.ask = (request) => released.then(() => ask(request));
  return release;
}

test('appends wait while the index is far behind, and not once it has caught up', async () => {
  const allowed = { ...ALLOWED };
  onTestFinished(() => Object.assign(ALLOWED, allowed));
  const bench = await Bench.start();
  await bench.settle();
  ALLOWED.events = 10;
  const release = holdIndex(bench);
  const pausesOfSending = async (count) => {
    sleep.mockClear();
    for (let sent = 0; sent < count; sent++) bench.call('ceo', 'messageSend', { to: 'coder', text: 'Hello' });
    await bench.swarm.saved();
    return sleep.mock.calls.length;
  };
  expect(await pausesOfSending(15)).toBe(0);
  expect(await pausesOfSending(1)).toBe(1);
  release();
  await bench.settle();
  expect(await pausesOfSending(1)).toBe(0);
});

test('a search does not wait for an index that is behind', async () => {
  const bench = await Bench.start();
  await bench.settle();
  const release = holdIndex(bench);
  const needles = [];
  for (let sent = 0; sent < 3000; sent++) {
    const isNeedle = sent % 1400 === 7;
    const { position } = bench.call('ceo', 'messageSend', { to: 'coder', text: isNeedle ? 'A\nNéedle.' : 'Needles' });
    if (isNeedle) needles.push({ position });
  }
  const find = (order) => bench.all('ceo', 'events', `filter: { text: "needle" }, ${order}`, 'position');
  expect(await find('')).toEqual(needles);
  expect(await find('newestFirst: true,')).toEqual(needles.toReversed());
  release();
  await vi.waitFor(() => expect(bench.history.behind('acme')).toBe(0), { timeout: 30_000 });
  expect(await find('')).toEqual(needles);
});
