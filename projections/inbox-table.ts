import { LIMITS } from '../src/domain/limits.ts';
import type { InboxItem } from './inboxes.ts';
import { RowsByPosition } from './rows.ts';
import { WeighedTable } from './weighed-table.ts';

export interface Share {
  items: number;
  characters: number;
}

const NO_SHARE: Share = { items: 0, characters: 0 };

const place = (item: InboxItem): number => item.position;

const GROUPS = {
  member: { place, key: (item: InboxItem) => item.member },
  unread: { place, key: (item: InboxItem) => (item.read ? null : item.member) },
  owed: { place, key: (item: InboxItem) => (item.dueAt === null ? null : item.member) },
  // A pending handoff knows its own item, which spares the busiest kind a place in a large map.
  ref: (item: InboxItem) => (item.owed && item.kind === 'HANDOFF' ? null : item.ref),
};

function tally(shares: Map<string | null, Share>, { from, weight }: InboxItem, sign: 1 | -1): void {
  const { items, characters } = shares.get(from) ?? NO_SHARE;
  if (items + sign === 0) shares.delete(from);
  else shares.set(from, { items: items + sign, characters: characters + sign * weight });
}

/** Every member's open items. Only an inbox so full that one sender could be at its limit is counted by sender. */
export class InboxTable extends WeighedTable<InboxItem, keyof typeof GROUPS> {
  private readonly crowded = new Map<string, Map<string | null, Share>>();

  constructor() {
    super((item) => ({ account: item.member, characters: item.weight }), GROUPS, new RowsByPosition());
  }

  /** What one sender has open in an inbox, if that inbox holds as much as any one sender may. */
  shareIfCrowded(member: string, from: string): Share | undefined {
    if (
      this.count('member', member) < LIMITS.openItemsPerSender &&
      this.charactersOf(member) < LIMITS.openCharactersPerSender
    )
      return undefined;
    let shares = this.crowded.get(member);
    if (!shares) {
      shares = new Map();
      for (const item of this.where('member', member)) tally(shares, item, 1);
      this.crowded.set(member, shares);
    }
    return shares.get(from);
  }

  override add(item: InboxItem): InboxItem {
    super.add(item);
    const shares = this.crowded.get(item.member);
    if (shares) tally(shares, item, 1);
    return item;
  }

  override remove(item: InboxItem | undefined): void {
    if (!item) return;
    super.remove(item);
    const shares = this.crowded.get(item.member);
    if (shares) tally(shares, item, -1);
    if (shares?.size === 0) this.crowded.delete(item.member);
  }
}
