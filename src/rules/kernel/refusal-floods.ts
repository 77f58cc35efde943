import type { DataOf, Draft } from '../../domain/events/index.ts';
import { SECOND_MS } from '../../domain/limits.ts';

type Refusal = DataOf<'CommandRefused'>;

const WINDOW_MS = 10 * SECOND_MS;
const LOGGED_SINGLY = 3;

/** Keeps one refusal, made again and again, from filling the log: after the first few, a window's worth is one count. */
export class RefusalFloods {
  private readonly windows = new Map<string, { refusal: Refusal; endsAt: number; seen: number }>();

  /** Whether this refusal gets an event of its own. */
  admit(refusal: Refusal, now: number): boolean {
    const key = [refusal.member, refusal.call, refusal.message].join('\n');
    const window = this.windows.get(key) ?? { refusal: { ...refusal, input: null }, endsAt: now + WINDOW_MS, seen: 0 };
    this.windows.set(key, window);
    return ++window.seen <= LOGGED_SINGLY;
  }

  get nextAt(): number {
    return this.windows.values().next().value?.endsAt ?? Number.POSITIVE_INFINITY;
  }

  /** The counts of the windows that have ended. */
  close(now: number): Draft[] {
    const counts: Draft[] = [];
    for (const [key, { refusal, endsAt, seen }] of this.windows) {
      if (endsAt > now) break;
      this.windows.delete(key);
      if (seen > LOGGED_SINGLY)
        counts.push({ type: 'CommandRefused', data: { ...refusal, count: seen - LOGGED_SINGLY } });
    }
    return counts;
  }
}
