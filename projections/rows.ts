export interface Row {
  id: string;
}

/** A row that has the position of the event that opened it. */
export type Placed = Row & { position: number };

/** What a table's indexes hold for a row: the row itself, or its slot if it is packed. */
export type Handle = object | number;

/** The form in which a table keeps its rows. */
export interface Rows<R extends Row> {
  add(row: R): Handle;
  at(handle: Handle): R;
  /** For a row that has one. */
  positionAt(handle: Handle): number;
  each(handles: IterableIterator<Handle>): IterableIterator<R>;
  /** Gives the row as it is after the changes. */
  change(handle: Handle, changes: Partial<R>): R;
  delete(handle: Handle): void;
}

/** Rows as they are. Whoever holds one sees it change. */
export class PlainRows<R extends Row> implements Rows<R> {
  add(row: R): Handle {
    return row;
  }

  at(handle: Handle): R {
    return handle as R;
  }

  positionAt(handle: Handle): number {
    return (handle as Placed).position;
  }

  each(handles: IterableIterator<Handle>): IterableIterator<R> {
    return handles as IterableIterator<R>;
  }

  change(handle: Handle, changes: Partial<R>): R {
    return Object.assign(handle as R, changes);
  }

  delete(): void {}
}

/** A copy of so many rows at most. It asks for none beyond them. */
export function firstOf<R>(rows: Iterable<R>, most: number): R[] {
  const found: R[] = [];
  if (most > 0) for (const row of rows) if (found.push(row) >= most) break;
  return found;
}
