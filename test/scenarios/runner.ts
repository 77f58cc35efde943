import { expect } from 'vitest';
import { parse } from 'yaml';
import { deliveredItem, positionOfItem } from '../../projections/inbox.ts';
import { partsOf } from '../../projections/snapshot.ts';
import { parseDuration } from '../../src/domain/text.ts';
import { expectWayOut, replayed, shippedCharter, swarmOf, team } from '../rules/support.ts';
import { Aliases } from './aliases.ts';
import { describeEvent, describeItem, VIEWS } from './views.ts';

/**
 * Plays a scenario on the real rules, and returns it with fresh output. Lines that start with `#` or `>` and empty
 * lines are kept; all others are output. Only these inputs move time: advance, beat, restart and stall.
 *
 *   > swarm NAME [unbooted] [SETTINGS]   a shipped charter or `team`, with SETTINGS merged into it
 *   > apply SETTINGS                     changes the charter; null removes a setting or a member
 *   > MEMBER[@INCARNATION] MUTATION [INPUT]
 *   > repeat N INPUT-LINE                {n} counts from 1; `every DURATION` after N advances between turns
 *   > advance DURATION
 *   > beat MEMBER,... DURATION           advances, with unprinted heartbeats every five seconds
 *   > restart DURATION                   the server is down this long, and reloads its log
 *   > stall DURATION
 *   > show inbox|briefing|member|task|escalation|health [NAME]
 *
 * SETTINGS and INPUT are the inside of a YAML flow map. A line that ends in a comma goes on in the next `>` line.
 */
export function play(scenario) {
  const run = new Run();
  const lines = [];
  let input = '';
  for (const line of scenario.trimEnd().split('\n')) {
    if (line === '' || line.startsWith('#') || line.startsWith('>')) lines.push(line);
    if (!line.startsWith('>')) continue;
    input += line.slice(1);
    if (input.endsWith(',')) continue;
    lines.push(...run.step(input.trim()));
    input = '';
  }
  expect([...partsOf(replayed(run.swarm).state)], 'the log replays to the live state').toEqual([
    ...partsOf(run.swarm.state),
  ]);
  return `${lines.join('\n')}\n`;
}

const BEAT_MS = 5000;

const firstWord = (text) => /^(\S*)\s*(.*)$/.exec(text).slice(1);
const flowMap = (text) => parse(`{${text}}`);
const isMap = (value) => value?.constructor === Object;

function merged(base, changes) {
  const result = { ...base };
  for (const [key, value] of Object.entries(changes)) {
    if (value === null) delete result[key];
    else result[key] = isMap(value) && isMap(base[key]) ? merged(base[key], value) : value;
  }
  return result;
}

/** Lines that differ only in their numbers are printed as the first, a count and the last. */
function condensed(turns) {
  const runs = [];
  const shape = (lines) => lines.join('\n').replace(/\d+/g, '0');
  for (const lines of turns) {
    if (runs.length > 0 && shape(runs.at(-1)[0]) === shape(lines)) runs.at(-1).push(lines);
    else runs.push([lines]);
  }
  return runs.flatMap((run) =>
    run.length < 3 ? run.flat() : [...run[0], `(${run.length - 2} more alike)`, ...run.at(-1)],
  );
}

class Run {
  aliases = new Aliases();
  printed = 0;

  step(input) {
    return this.perform(input).map((line) => this.aliases.shorten(line).replace(/\n+/g, '\n    '));
  }

  perform(input) {
    const [verb, rest] = firstWord(input);
    if (Object.hasOwn(this.verbs, verb)) return [...(this.verbs[verb](rest) ?? []), ...this.news()];
    const [member, incarnation] = verb.split('@');
    const [name, fields] = firstWord(rest);
    return this.call(member, name, flowMap(this.aliases.expand(fields)), incarnation ? Number(incarnation) : null);
  }

  news() {
    const events = this.swarm.events.slice(this.printed);
    this.printed += events.length;
    const lines = events.map(describeEvent);
    // Ids are counted even where `repeat` does not print them.
    for (const line of lines) this.aliases.shorten(line);
    return lines;
  }

  call(member, name, input, incarnation = null) {
    const { swarm } = this;
    const { refusal, result, replayed: isReplay } = swarm.call(member, name, input, incarnation);
    // What a call makes due at once is part of it.
    swarm.advanceTo(swarm.now);
    const lines = this.news();
    if (refusal) {
      expectWayOut(swarm, member, refusal);
      const { code, message, next } = refusal;
      const instead = next ? [`  next: ${next.mutation} ${JSON.stringify(next.input)}`] : [];
      return [...lines, `  ${code}: ${message}`, ...instead];
    }
    if (isReplay) lines.push(`  replayed${result.id ? `: ${result.id}` : ''}`);
    const items = (result?.ids ?? []).map((id) => deliveredItem(swarm.state, swarm.event(positionOfItem(id)), member));
    return [...lines, ...items.map(({ read, ...item }) => `  ${describeItem(item)}`)];
  }

  pause(text, event) {
    const pausedMs = parseDuration(text);
    this.swarm.now += pausedMs;
    this.swarm.governor.record([{ ...event, data: { ...event.data, pausedMs } }], this.swarm.now);
    this.swarm.advanceTo(this.swarm.now);
  }

  verbs = {
    swarm: (text) => {
      const [, name, unbooted, settings] = /^(\w+)( unbooted)?(.*)$/.exec(text);
      this.charter = merged(name === 'team' ? team() : parse(shippedCharter(name)), flowMap(settings));
      this.swarm = swarmOf(this.charter, { boot: !unbooted });
      this.printed = this.swarm.events.length;
      this.aliases = new Aliases();
    },
    apply: (text) => {
      const charter = merged(this.charter, flowMap(text));
      const { refusal } = this.swarm.call(null, 'charterApply', { charter: JSON.stringify(charter) });
      if (refusal) return [`  ${refusal.code}: ${refusal.message}`];
      this.charter = charter;
      return [];
    },
    repeat: (text) => {
      const [, times, gap, input] = /^(\d+)(?: every (\S+))? (.*)$/.exec(text);
      const turns = Array.from({ length: Number(times) }, (_, index) => [
        ...(gap && index > 0 ? this.perform(`advance ${gap}`) : []),
        ...this.perform(input.replaceAll('{n}', String(index + 1))),
      ]);
      return condensed(turns);
    },
    advance: (text) => this.swarm.advanceTo(this.swarm.now + parseDuration(text)),
    beat: (text) => {
      const { swarm } = this;
      const [names, duration] = firstWord(text);
      const end = swarm.now + parseDuration(duration);
      while (swarm.now < end) {
        for (const name of names.split(',')) swarm.call(name, 'heartbeat');
        swarm.advanceTo(Math.min(end, swarm.now + BEAT_MS));
      }
      return this.news().filter((line) => !line.includes('HeartbeatReceived'));
    },
    restart: (text) => {
      this.swarm = replayed(this.swarm);
      this.pause(text, { type: 'WriterStarted', data: { voidsFrom: null } });
    },
    stall: (text) => this.pause(text, { type: 'ServerStalled' }),
    show: (text) => {
      const [view, name] = firstWord(this.aliases.expand(text));
      return VIEWS[view](this.swarm, name).map((line) => `  ${line}`);
    },
  };
}
