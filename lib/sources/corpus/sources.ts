import { basename, dirname, relative, sep } from 'node:path';
import type { Entry, Source } from './catalog.ts';
import { DEFAULT_FIELD } from './read/formats/records.ts';
import type { GivenSource } from './read/read-inputs.ts';

/** A file, and the stored text that it gave. */
export interface Holding {
  source: Source;
  entry: Entry;
}

export function holdingsOf(entries: Entry[]): Holding[] {
  return entries.flatMap((entry) => entry.sources.map((source) => ({ source, entry })));
}

export function isWithin(path: string | undefined, folder: string): boolean {
  return path !== undefined && (path + sep).startsWith(folder.endsWith(sep) ? folder : folder + sep);
}

/** A file's name, under that of the folder that was added. */
export function fileOf({ file, origin, root }: Source): string | undefined {
  if (!origin) return file;
  return root && isWithin(origin, root) ? relative(dirname(root), origin).replaceAll(sep, '/') : basename(origin);
}

/** Keeps track of which files hold which text during a change. Text that no file holds is then removed. */
export class Sources {
  /** Those that were removed, or whose text was replaced. */
  readonly gone: Holding[] = [];
  readonly #byOrigin = new Map<string | undefined, Set<Holding>>();
  /** A folder's new files are credited as its earlier ones were. */
  readonly #credits = new Map<string, Source['credit']>();
  readonly #read = new Set<Source>();

  constructor(entries: Entry[]) {
    for (const holding of holdingsOf(entries)) this.#note(holding);
  }

  all(): Holding[] {
    return [...this.#byOrigin.values()].flatMap((holdings) => [...holdings]);
  }

  /** Says that a file now holds `entry`, or nothing. True if it held other text before. */
  place(given: GivenSource, entry: Entry | undefined): boolean {
    const { credit, origin, root, field, unit, chosen = {} } = given;
    const earlier = [...(this.#byOrigin.get(origin) ?? [])].filter((holding) => isSameFile(holding, given, entry));
    const changed = earlier.filter((holding) => holding.entry !== entry);
    for (const holding of changed) {
      this.remove(holding);
      if (entry) this.#hold(holding.source, entry);
    }
    if (!entry) return changed.length > 0;
    const sources = earlier.map(({ source }) => source);
    // A folder's file that is added again by itself stays the folder's, unless it is given a name of its own.
    const own =
      sources.find((source) => source.root === root) ??
      sources.find((source) => !source.root || (root === origin && !chosen.name));
    const inherited = credit.url ? undefined : this.#credits.get(`${root}\n${field}`);
    const source = own ?? { credit: inherited ?? credit, ...(origin && { origin, root }) };
    source.credit = { ...source.credit, ...chosen };
    if (origin) source.field = field;
    if (unit) for (const each of [source, ...sources]) each.unit = unit;
    if (root !== origin) source.root = root;
    if (own) this.#noteCredit(own);
    else this.#hold(source, entry);
    this.#read.add(source);
    return changed.length > 0;
  }

  /** Removes what earlier came from a folder, and was not read from it this time. */
  prune(root: string, field: string): Holding[] {
    const names = new Set([...this.#read].filter((source) => source.root === root).map(({ credit }) => credit.name));
    const isOwn = (source: Source): boolean =>
      (source.field ?? field) === field &&
      (source.root ? source.root === root : isWithin(source.origin, root) && names.has(source.credit.name));
    const missing = this.all().filter(({ source }) => !this.#read.has(source) && isOwn(source));
    for (const holding of missing) this.remove(holding);
    return missing;
  }

  remove(holding: Holding): void {
    const { source, entry } = holding;
    entry.sources = entry.sources.filter((other) => other !== source);
    this.#byOrigin.get(source.origin)!.delete(holding);
    this.gone.push({ source: structuredClone(source), entry });
  }

  #hold(source: Source, entry: Entry): void {
    entry.sources.push(source);
    this.#note({ source, entry });
  }

  #note(holding: Holding): void {
    const { origin } = holding.source;
    this.#byOrigin.set(origin, (this.#byOrigin.get(origin) ?? new Set<Holding>()).add(holding));
    this.#noteCredit(holding.source);
  }

  #noteCredit({ credit, root, field }: Source): void {
    if (root && !credit.url) this.#credits.set(`${root}\n${field}`, credit);
  }
}

/** Another field of the same file is another corpus. Where the field was not kept, only the text and name can tell. */
function isSameFile({ source, entry: held }: Holding, given: GivenSource, entry?: Entry): boolean {
  const sameName = source.credit.name === given.credit.name;
  if (!given.origin) return held === entry && sameName;
  if (source.field) return source.field === given.field;
  return held === entry || sameName || (given.field === DEFAULT_FIELD && !given.chosen?.name);
}
