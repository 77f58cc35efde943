import { listed, normalizeName, suggest } from '../text.ts';
import { label } from '../values.ts';
import type { Path, Report } from './shape.ts';

/** The names of one kind, each in the spelling that came first. */
export class Spellings {
  private readonly names = new Map<string, string>();
  private readonly kind: string;
  private readonly report: Report;
  /** Finding the nearest name reads them all, so a charter with thousands of faults gets hints on the first only. */
  private hintsLeft = 50;

  constructor(kind: string, report: Report) {
    this.kind = kind;
    this.report = report;
  }

  declare(typed: string, path: Path): string {
    const { error } = label.safeParse(typed);
    if (error) this.report(path, `is not a usable name: it ${error.issues[0]?.message}`);
    const name = this.names.get(normalizeName(typed)) ?? typed.trim();
    this.names.set(normalizeName(typed), name);
    return name;
  }

  has(typed: string): boolean {
    return this.names.has(normalizeName(typed));
  }

  find(typed: string, path: Path): string | undefined {
    const name = this.names.get(normalizeName(typed));
    if (name === undefined) {
      const known = this.hintsLeft-- > 0 ? [...this.names.values()] : [];
      const hint = suggest(typed, known, known.length > 0 ? `Choose from ${listed(known)}.` : '');
      this.report(path, `names ${typed}, but there is no such ${this.kind}. ${hint}`.trim());
    }
    return name;
  }
}
