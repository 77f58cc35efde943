import type { Client } from '../../client/index.ts';
import { HierarchyAsOfDocument, MemberAsOfDocument, type MemberLineFragment } from '../generated.ts';
import { collect } from '../paging.ts';

/** A larger hierarchy is cut down to those whom the incident involves, and their managers. */
const WHOLE_HIERARCHY = 40;
/** Up to so many are asked for by name, so that a small incident in a large swarm is quick to tell. */
const ASKED_BY_NAME = 50;
const FIRST_PAGE = 200;

export type Hierarchy = Awaited<ReturnType<typeof fetchHierarchy>>;

export async function fetchHierarchy(client: Client, swarm: string | undefined, asOf: number, involved: Set<string>) {
  let head!: { position: number; hash: string; charterVersion: number };
  const most = involved.size > ASKED_BY_NAME ? Number.POSITIVE_INFINITY : FIRST_PAGE;
  const { nodes, more } = await collect(most, async (page) => {
    const { members, ...rest } = (await client.query(HierarchyAsOfDocument, { swarm, asOf, ...page })).swarm;
    head = rest;
    return members;
  });
  const listed = nodes.filter(({ name, status }) => status !== 'RETIRED' || involved.has(name));
  if (!more && listed.length <= WHOLE_HIERARCHY) return { ...head, members: listed, whole: true };

  const byName = new Map(nodes.map((member) => [member.name, member]));
  const find = async (name: string) =>
    byName.get(name) ?? (more ? (await client.query(MemberAsOfDocument, { swarm, asOf, name })).swarm.member : null);
  const shown = new Map<string, MemberLineFragment>();
  for (let names = [...involved]; names.length > 0; ) {
    const found = (await Promise.all(names.map(find))).filter((member) => member !== null);
    for (const member of found) shown.set(member.name, member);
    names = [...new Set(found.flatMap(({ manager }) => manager?.name ?? []))].filter((name) => !shown.has(name));
  }
  const members = [
    ...nodes.filter(({ name }) => shown.has(name)),
    ...[...shown.values()].filter(({ name }) => !byName.has(name)),
  ];
  return { ...head, members, whole: !more && members.length === listed.length };
}

export const leftOutNote = ({ whole }: Hierarchy): string => (whole ? '' : '\nThe others were not involved.');
