/** The revision of a register that has never been written. */
export const NO_REVISION = -1;

/** A compare-and-set register: one value that several nodes share, replaced only by whoever has seen it. */
export interface Register<Value> {
  read(): Promise<{ value: Value | undefined; revision: number }>;
  /** Replaces the value that has this revision, and says whether it still was the newest. The new one has the next. */
  replace(revision: number, value: Value): Promise<boolean>;
}
