import type { MemberSpec } from '../events/members.ts';
import { listed } from '../text.ts';
import type { Report } from './shape.ts';

/** Hangs everyone without a manager under the first human, and lists the tree from the top down. */
export function arrange(members: Map<string, MemberSpec>, firstHuman: MemberSpec, report: Report): MemberSpec[] {
  const chain = new Set([firstHuman]);
  for (const link of chain) if (link.manager !== null) chain.add(members.get(link.manager) ?? link);
  const top = [...chain].at(-1) ?? firstHuman;
  if (top.manager === null && !top.human) {
    report(['members', top.member], 'is an agent at the top of the hierarchy. Put a human above it.');
  }

  const reports = new Map<string, MemberSpec[]>();
  for (const spec of members.values()) {
    if (spec === top) continue;
    spec.manager ??= firstHuman.member;
    const siblings = reports.get(spec.manager) ?? [];
    reports.set(spec.manager, siblings);
    siblings.push(spec);
  }
  const tree = new Set(top.manager === null ? [top] : []);
  for (const spec of tree) for (const each of reports.get(spec.member) ?? []) tree.add(each);
  return [...tree];
}

export function reportCircles(members: Map<string, MemberSpec>, report: Report): void {
  const seen = new Set<MemberSpec>();
  for (const start of members.values()) {
    const walk: MemberSpec[] = [];
    let link: MemberSpec | undefined = start;
    for (; link && !seen.has(link); link = members.get(link.manager ?? '')) {
      seen.add(link);
      walk.push(link);
    }
    if (!link || !walk.includes(link)) continue;
    const circle = listed(walk.slice(walk.indexOf(link)).map(({ member }) => member));
    report(['members', link.member, 'manager'], `closes a circle of managers (${circle}). Give one another manager.`);
  }
}
