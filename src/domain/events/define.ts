import { z } from 'zod';
import type { InboxKind } from '../vocabulary.ts';

/** What an event puts in inboxes. It follows from the event alone, so that an inbox can be replayed from any position. */
export interface Delivery {
  to: readonly string[];
  kind: InboxKind;
  text: string;
  /** The sender, where that is not the event's actor. */
  from?: string | null;
  /** What the item is about: the id of a handoff, a notice or an escalation, or a subject of the engine's own. */
  ref?: string;
  /** The item stays until it is answered, read or not. */
  owed?: boolean;
  /** When an answer is overdue, for each recipient. */
  dueAt?: readonly number[];
  /** It takes the place of the recipient's earlier items of this kind about `ref`. */
  replaces?: boolean;
}

/** Who reads an event: every member, every member as war-room news, or the members named. Its actor always may. */
export type Audience = 'everyone' | 'warRoom' | readonly (string | null)[];

/** All that is true of one type of event, whatever the state. */
export interface EventDefinition<Data> {
  audience: 'everyone' | 'warRoom' | ((data: Data) => Audience);
  /** The members involved, besides the actor, the recipients, and `data.member`. */
  involves?(data: Data): readonly (string | null)[];
  summary(data: Data, actor: string): string;
  delivery?(data: Data, actor: string): Delivery | undefined;
}

export type DataIn<Shape extends z.ZodRawShape> = z.output<z.ZodObject<Shape>>;

export const defineEvent = <Shape extends z.ZodRawShape>(shape: Shape, definition: EventDefinition<DataIn<Shape>>) => ({
  schema: z.strictObject(shape),
  ...definition,
});

export const actorOnly = (): Audience => [];
export const noted = (note: string | null): string => (note ? `: ${note}` : '.');
