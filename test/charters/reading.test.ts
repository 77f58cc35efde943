import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { parse } from 'yaml';
import { readCharter } from '../../src/domain/charter/read.ts';
import { LIMITS } from '../../src/domain/limits.ts';
import { InMemorySwarm } from '../../src/rules/in-memory-swarm.ts';
import { shippedCharter } from '../rules/support.ts';

const CLEAN = `swarm: café
members:
  operator:
    human: true
  lead: { role: pm, trust: 2 }
  coder: { role: developer, manager: lead, scope: [code] }
roles:
  developer: { readsAll: true }
rules:
  - { allow: [message], from: [developer], to: ["role:pm"] }
thresholds:
  - { gauge: load, above: 0.5, severity: BLOCKER }
limits:
  heartbeat: 10s
  burst: false
`;

const faultsIn = (text) => readCharter(text).faults?.map(({ line, path, message }) => `${line} ${path} ${message}`);

describe('a charter as people type and save it', () => {
  const { charter } = readCharter(CLEAN);

  test.each([
    ['a byte order mark', `\ufeff${CLEAN}`],
    ['CRLF', CLEAN.replaceAll('\n', '\r\n')],
    ['CR', CLEAN.replaceAll('\n', '\r')],
    ['no-break spaces for indentation', CLEAN.replace(/^ +/gm, (indent) => '\u00a0'.repeat(indent.length))],
    ['a no-break space after a colon', CLEAN.replace('swarm: ', 'swarm:\u00a0')],
    ['document marks', `---\n${CLEAN}...\n`],
    ['JSON', JSON.stringify(parse(CLEAN), null, '\t')],
    ['a word in lower case', CLEAN.replace('BLOCKER', 'blocker')],
    ['settings in other styles', CLEAN.replace('readsAll', 'reads_all').replace('members', 'Members')],
    ['a name in another case', CLEAN.replace('manager: lead', 'manager: " LEAD "')],
    ['a space in a duration', CLEAN.replace('10s', '10 s')],
    ['a unit spelt out', CLEAN.replace('10s', '10 Seconds')],
    ['one value where a list goes', CLEAN.replace(/\[(.*?)\]/g, '$1')],
    ['an unquoted role', CLEAN.replace('"role:pm"', 'role:pm')],
    ['an unquoted role with a space', CLEAN.replace('"role:pm"', 'role: PM')],
    ['yes and off', CLEAN.replace('human: true', 'human: Yes').replace('false', 'off')],
    ['other forms of number', CLEAN.replace('trust: 2', 'trust: "2.0"').replace('0.5', '.5')],
    ['empty settings', `${CLEAN}pipeline:\nlast: ~\npages: null\n`],
    ['a merged anchor', CLEAN.replace('lead: { role: pm, trust: 2 }', 'lead: { <<: &pm { role: pm }, trust: 2 }')],
  ])('%s reads as the clean one', (_, text) => {
    expect(charter).toBeDefined();
    expect(readCharter(text)).toEqual({ charter, memberLines: expect.any(Map) });
  });

  test.each(['007', 'no', 'true', 'constructor', '__proto__', '1e3', '0x10', '2027-01-02', 'Zoë', '研究員'])(
    'the name %s stays as typed',
    (name) => {
      const text = `swarm: ${name}\nmembers:\n  operator: { human: true }\n  ${name}: { role: ${name} }\n  coder: { manager: ${name} }\nmoderator: ${name}`;
      const { settings, members } = readCharter(text).charter;
      expect([settings.swarm, settings.moderator, members[1].member, members[1].role, members[2].manager]).toEqual(
        Array(5).fill(name),
      );
    },
  );

  test('an accent matches however it is encoded', () => {
    const { members } = readCharter(
      'swarm: s\nmembers:\n  Zo\u00eb: { human: true }\n  coder: { manager: zoe\u0308 }',
    ).charter;
    expect(members[1].manager).toBe('Zo\u00eb');
  });
});

describe('a fault', () => {
  test.each([
    ['manager: lead', 'manger: lead', '6 members.coder.manger is not a setting. Did you mean manager?'],
    ['swarm:', '```yaml\nswarm:', /^1 .*Markdown code fence/],
    ['café', '['.repeat(20_000) + ']'.repeat(20_000), /^1 .*nested too deeply/],
    [
      'limits:',
      'pages:\n- urlFrom: WARROOM_PAGE_A\n- urlFrom: WARROOM_PAGE_A\nlimits:',
      /^15 pages.1.urlFrom is listed twice/,
    ],
    ['members:', 'memebrs:', '2 memebrs is not a setting. Did you mean members?'],
    [
      'manager: lead',
      'manager: laed',
      '6 members.coder.manager names laed, but there is no such member. Did you mean lead?',
    ],
    ['trust: 2', 'trust:2', '5 members.lead.trust:2 is not a setting. Put a plain space after the colon.'],
    ['trust: 2', 'story: I plan, and review', /^5 members.lead.and review is not a setting. Put quotes round/],
    ['trust: 2', 'trust: 2.5', '5 members.lead.trust must be a whole number from 0 to 1000000'],
    ['trust: 2', 'trust: 2, Trust: 3', '5 members.lead.Trust is given twice. Keep one.'],
    ['trust: 2', 'budget: { amount: "1,000", per: 1d }', /^5 members.lead.budget.amount must be a plain number/],
    ['trust: 2', 'budget: { amount: 5 }', '5 members.lead.budget.per is missing. Add it.'],
    ['trust: 2', 'manager: coder', /^5 members.lead.manager closes a circle of managers \(lead, coder\)/],
    [
      'scope: [code]',
      'scope: "code, docs"',
      '6 members.coder.scope holds a comma. For several values, write [code, docs].',
    ],
    ['{ role: pm, trust: 2 }', '{ role: pm }\n  LEAD: { role: pm }', '6 members.LEAD is given twice. Keep one.'],
    ['human: true', 'human: maybe', '4 members.operator.human must be true or false'],
    ['human: true', 'human: false', /^2 members needs a human/],
    ['    human', '\thuman', /^4 .*Indent with spaces/],
    ['human: true', 'human: true\n    story: Note: be brief', /^5 .*put quotes round any text that holds a colon/],
    ['human: true', 'human: true\n    story: *Always* be brief', /^5 .*quotes/],
    ['human: true', 'human: true\n    story: *bold*', /^5 .*quotes/],
    ['human: true', 'human: true\n    story: !important be brief', /^5 .*Put quotes round it/],
    ['  developer: {', '  develper: {', '8 roles.develper is a role that no member has. Did you mean developer?'],
    ['[message]', '[mesage]', /^10 rules.0.allow.0 must be one of .* Did you mean message\?$/],
    ['from: [developer]', 'from: [pm, develper]', /^10 rules.0.from.1 names develper.* Did you mean developer\?$/],
    ['"role:pm"', 'pm', /^10 rules.0.to.0 .* For a role, write "role:pm".$/],
    ['"role:pm"', 'next', '10 rules.0.to uses next. Add a pipeline.'],
    ['above: 0.5', 'above: 50%', /^12 thresholds.0.above must be a plain number/],
    ['above: 0.5', 'above: 1, below: 9', /^12 thresholds.0.below is higher than above/],
    ['10s', '10', /^14 limits.heartbeat is not a duration; write a number and a unit/],
    ['burst: false', 'burst: { messages: 60 }', /^15 limits.burst would refuse before it alerts/],
    [
      'burst: false',
      'burst: false\npages: { urlFrom: "https://hooks.invalid/x" }',
      /^16 pages.0.urlFrom must name an environment variable/,
    ],
    ['burst: false', 'burst: false\n---\nswarm: other', /^16 .*more than one YAML document/],
  ])('in %s is the only one reported, with its line (case %#)', (clean, typed, fault) => {
    expect(faultsIn(CLEAN.replace(clean, typed))).toEqual([
      typeof fault === 'string' ? fault : expect.stringMatching(fault),
    ]);
  });

  test('hides no other, in its own list or elsewhere', () => {
    const text = `members:
  lead: pm
  coder: { manager: lead, trust: high, sope: [code] }
  tester: { manager: codr }
rules:
  - everyone may talk
  - { allow: [chat, message], to: [mangers, [cell], "role:nobody"] }
pipeline: [[lead], codr, tester]
`;
    expect(
      readCharter(text)
        .faults.map(({ line, path }) => `${line} ${path}`)
        .sort(),
    ).toEqual([
      '1 members',
      '1 swarm',
      '2 members.lead',
      '3 members.coder.sope',
      '3 members.coder.trust',
      '4 members.tester.manager',
      '6 rules.0',
      '7 rules.1.allow.0',
      '7 rules.1.from',
      '7 rules.1.to.0',
      '7 rules.1.to.1',
      '7 rules.1.to.2',
      '8 pipeline.0',
      '8 pipeline.1',
    ]);
  });

  test.each(['', '# To do\n', 'hello', '- swarm: x', '{'])('is found in %j', (text) => {
    expect(faultsIn(text).length).toBeGreaterThan(0);
  });

  test('names the limit in a charter too large to parse', () => {
    expect(faultsIn(`[${'a,'.repeat(LIMITS.charterTokens / 2)}]`)).toEqual([expect.stringContaining('past the limit')]);
  });

  test('is found in aliases that would expand without end', () => {
    const levels = Array.from({ length: 30 }, (_, level) => `a${level + 1}: &a${level + 1} [*a${level}, *a${level}]`);
    expect(faultsIn(['a0: &a0 x', ...levels].join('\n'))).toEqual([expect.stringContaining('alias')]);
    expect(faultsIn(`${CLEAN}pipeline: &loop [*loop]`)).toEqual([expect.stringContaining('pipeline.0')]);
  });
});

test('any damage to a charter gives either faults with lines, or a swarm that runs', () => {
  const sources = [CLEAN, ...['starter', 'flowos', 'vox'].map(shippedCharter)];
  const scraps = [
    ...'[]{}:,-#&*!|>"\'?%@\t\n\r \u00a0\u0000\ufeff\ud800',
    ': ',
    '\n  ',
    '- ',
    '<<: ',
    '&a ',
    '*a ',
    'null',
    '---\n',
  ];
  const edit = fc.record({
    at: fc.noBias(fc.nat()),
    cut: fc.nat(12),
    from: fc.nat(),
    scrap: fc.option(fc.constantFrom(...scraps), { freq: 2 }),
  });
  const damage = (text, { at, cut, from, scrap }) => {
    // Edits start at a word, and paste either punctuation or another word of the charter.
    const words = [...text.matchAll(/[\w-]+/g)];
    const { index, 0: word } = words[at % words.length];
    const pasted = scrap ?? words[from % words.length][0];
    return text.slice(0, index) + pasted + text.slice(index + (scrap === null ? word.length : cut));
  };
  const outcomes = new Set();
  const holds = fc.property(
    fc.constantFrom(...sources),
    fc.array(edit, { minLength: 1, maxLength: 3 }),
    (source, edits) => {
      const text = edits.reduce(damage, source);
      const { charter, faults } = readCharter(text);
      outcomes.add(charter ? 'read' : 'refused');
      if (charter) {
        const swarm = new InMemorySwarm(0);
        expect(swarm.call(null, 'swarmCreate', { charter: text }).refusal).toBeUndefined();
        expect([...swarm.state.members.values()].filter(({ manager }) => manager === null)).toMatchObject([
          { human: true },
        ]);
        return;
      }
      expect(faults.length).toBeGreaterThan(0);
      for (const { line, message } of faults) {
        expect(line).toBeGreaterThanOrEqual(1);
        expect(line).toBeLessThanOrEqual(text.split(/\r\n?|\n/).length);
        // The first would be a library's wording, and the second a stand-in for a faulty value.
        expect(message).not.toMatch(/^Invalid|names \?,/);
      }
    },
  );
  fc.assert(holds, { seed: 1, numRuns: 150 * Number(process.env.WARROOM_TEST_RUNS ?? 2) });
  expect([...outcomes].sort()).toEqual(['read', 'refused']);
});
