import { readFileSync } from 'node:fs';
import { hash } from '../../lib/common/random.ts';
import type { TermList } from '../../lib/compare/concept-alignment/term-lists.ts';
import type { LanguageCode } from '../../lib/text/language.ts';
import { FOLDS, HELD_OUT, labelKey, readTrainingConcepts } from '../concepts.ts';

/** Two vocabularies. Concepts match when their ids are equal. */
export interface Trial {
  kind: string;
  from: LanguageCode;
  to: LanguageCode;
  source: TermList[];
  target: TermList[];
}

type Pair = [from: LanguageCode, to: LanguageCode];

/** The columns of `categories.txt`, a model-labelled product taxonomy. A category's further names follow a `|`. */
const COLUMNS: LanguageCode[] = ['en', 'de', 'es', 'fr'];
const PAIRS: Pair[] = [
  ['en', 'de'],
  ['es', 'en'],
  ['de', 'es'],
];

/** The target vocabulary always has every concept. The source has those that are held out, or else the others. */
export function alignmentTrials(heldOut: boolean): Trial[] {
  const concepts = readTrainingConcepts();
  const categories = readFileSync(new URL('categories.txt', import.meta.url), 'utf8')
    .trim()
    .split('\n')
    .map((line) => line.split(' = '));

  const trial = (kind: string, [from, to]: Pair, rows: { id: string; sides: string[][] }[]): Trial => {
    const filled = rows.filter(({ sides }) => sides.every(({ length }) => length > 0));
    const asked = filled.filter(({ id }) => (hash(id) % FOLDS === HELD_OUT) === heldOut);
    const source = asked.map(({ id, sides }) => ({ id, terms: sides[0]! }));
    return { kind, from, to, source, target: filled.map(({ id, sides }) => ({ id, terms: sides[1]! })) };
  };

  /** The must-have members are in step, so the two sides can be kept from sharing one. */
  const members = (kind: string, [from, to]: Pair, count: number, shared: number): Trial => {
    const rows = concepts.map(({ id, core }) => {
      const order = (place: number): number => Math.imul(hash(`${place} ${count} ${from} ${id}`), 0x9e3779b1);
      const places = [...core[from]!.keys()].sort((a, b) => order(a) - order(b));
      const size = Math.min(count, places.length >> 1);
      const own = places.slice(0, size).map((place) => core[from]![place]![0]!);
      return { id, sides: [own, places.slice(size - shared, 2 * size - shared).map((at) => core[to]![at]![0]!)] };
    });
    return trial(kind, [from, to], rows);
  };

  /** Each member that is a phrase in English, as a concept of its own among its nearest kin. */
  const terms = ([from, to]: Pair): Trial => {
    const rows = concepts.flatMap(({ id, kind, core }) =>
      core.en!.flatMap(([english], place) => {
        const sides = [from, to].map((code) => [core[code]![place]![0]!]);
        return kind !== 'names' && english!.includes(' ') ? { id: `${english} (${id})`, sides } : [];
      }),
    );
    const distinct = new Map(rows.map((row) => [labelKey(row.sides[1]![0]!, to), row]));
    return trial('One phrase', [from, to], [...distinct.values()]);
  };

  /** Lists as people keep them: of any length, and with rare members. */
  const uneven = ([from, to]: Pair): Trial => {
    const rows = concepts.map(({ id, core, members }) => {
      const count = 1 + (hash(`${from} ${id}`) % 8);
      const others = members[to]!.filter((term) => !core[to]!.slice(0, count).flat().includes(term));
      const own = core[from]!.slice(0, count).map(([term]) => term!);
      return { id, sides: [count > 1 ? own : [], others.slice(-(3 + (hash(`${to} ${id}`) % 18)))] };
    });
    return trial('Known members against rare ones', [from, to], rows);
  };

  const names = (pair: Pair): Trial => {
    const sidesOf = (cells: string[]): string[][] => pair.map((code) => cells[COLUMNS.indexOf(code)]!.split('|'));
    const rows = categories.map((cells) => ({ id: cells[0]!, sides: sidesOf(cells) }));
    return trial('Product categories', pair, rows);
  };

  return [
    ...PAIRS.map((pair) => members('Six members, none shared', pair, 6, 0)),
    ...PAIRS.map((pair) => members('Three members, none shared', pair, 3, 0)),
    ...PAIRS.map((pair) => members('Five members, two shared', pair, 5, 2)),
    uneven(PAIRS[0]!),
    ...PAIRS.map(terms),
    ...COLUMNS.flatMap((from, at) => COLUMNS.slice(at + 1).map((to) => names([from, to]))),
  ];
}
