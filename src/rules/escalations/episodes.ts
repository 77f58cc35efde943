import { isOpen } from '../../../projections/escalations.ts';
import type { State } from '../../../projections/state.ts';
import type { Drafts } from '../kernel/reactions.ts';
import { type Concern, raise, resolve } from './routing.ts';

/** Ends an episode, if there is one, and resolves its escalation unless someone already has. */
export function* endEpisode(state: State, id: string, because: string): Drafts {
  const episode = state.episodes.get(id);
  if (!episode) return;
  const escalation = state.escalations.get(episode.escalation);
  if (escalation && isOpen(escalation)) yield resolve(escalation, because, null, id);
  else yield { type: 'EpisodeEnded', data: { episode: id, escalation: episode.escalation } };
}

export interface Condition {
  episode: string;
  holds: boolean;
  concern(): Concern;
  /** What the decision says when it no longer holds. */
  over: string;
}

/** Escalates a condition when it begins to hold, never again while it lasts, and resolves that when it is over. */
export function* track(state: State, { episode, holds, concern, over }: Condition, now: number): Drafts {
  if (!holds) yield* endEpisode(state, episode, over);
  else if (!state.episodes.get(episode)) yield raise(state, { ...concern(), episode }, now);
}
