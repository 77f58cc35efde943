import { expect, test } from 'vitest';
import { z } from 'zod';
import { FREE_TEXT_FIELDS, SEARCHED_FIELDS } from '../../src/domain/events/schemas.ts';
import { fillDefaults, upcast } from '../../src/domain/upcasters.ts';
import { swarmOf, team } from './support.ts';

test('a schema marks free text and searched fields, through nullable and optional', () => {
  expect(FREE_TEXT_FIELDS).toMatchObject({
    HandoffSent: ['summary', 'actionNeeded', 'data'],
    HandoffAccepted: ['note'],
    HeartbeatReceived: ['state'],
    GaugeReported: [],
  });
  expect(SEARCHED_FIELDS).toMatchObject({ HeartbeatReceived: [], GaugeReported: ['gauge', 'subject'] });
});

test.each([
  ['a missing field', {}],
  ['a field of the wrong type', { member: 7 }],
  ['a field that its schema lacks', { member: 'coder', secret: 'unmarked' }],
])('an event with %s is neither folded nor logged', (_, data) => {
  const { governor, state, events } = swarmOf(team());
  const before = [state.meta.position, events.length];
  expect(() => governor.record([{ type: 'MemberSeen', data }], 0)).toThrow('MemberSeen does not fit its schema');
  expect([state.meta.position, events.length]).toEqual(before);
});

test('an event goes through the upcasters of every later format, in order', () => {
  const upcasters = ['two', 'three'].map((name) => (event) => ({ ...event, data: [...event.data, name] }));
  expect(upcast({ v: 1, data: [] }, upcasters)).toEqual({ v: 3, data: ['two', 'three'] });
  expect(upcast({ v: 2, data: [] }, upcasters)).toEqual({ v: 3, data: ['three'] });
  expect(upcast({ v: 3, data: [] }, upcasters)).toEqual({ v: 3, data: [] });
});

test('a stored event gets the default of a field that it lacks, and keeps what it has', () => {
  const event = { type: 'MemberSeen', data: { kept: null } };
  fillDefaults(event, Object.entries({ kept: z.string().nullable().default('new'), added: z.number().default(5) }));
  expect(event.data).toEqual({ kept: null, added: 5 });
});
