import { distance } from 'fastest-levenshtein';
import { cosine } from '../../lexicon/similarity.ts';
import type { Links, Piece } from './describe.ts';

export interface Described {
  terms: Piece[];
  vector: Float32Array | undefined;
}

/** Two words that share only a rare sense of each are no translations. */
export const LEAST_TRUST = 0.25;
/** Words are compared one by one among this many of each concept's terms. */
export const COMPARED_TERMS = 20;
/** The share of their letters that unrelated words may have in common. */
const CHANCE_SPELLING = 0.5;
/** Two words with a lower cosine are compared no further. */
const UNRELATED = 0.1;

/**
 * What the fitted model weighs. `overlap` is Dice's coefficient of the whole terms. Each signal comes twice, since two
 * names have to agree word for word, while two lists of members need only be of one kind.
 */
export function signalsOf(source: Described, target: Described, overlap: number): Record<string, number> {
  const [a, b] = [source.terms.slice(0, COMPARED_TERMS), target.terms.slice(0, COMPARED_TERMS)];
  const [rows, columns] = [flattened(a), flattened(b)];
  const [translated, alike] = [new Map<Piece, number>(), new Map<Piece, number>()];
  const [otherTranslated, otherAlike] = [new Map<Piece, number>(), new Map<Piece, number>()];
  const raise = (best: Map<Piece, number>, piece: Piece, value: number): void => {
    if (value > (best.get(piece) ?? 0)) best.set(piece, value);
  };
  for (const row of rows) {
    for (const column of columns) {
      const near = row.vector && column.vector && cosine(row.vector, column.vector);
      if (near !== undefined && near < UNRELATED) continue;
      const same = Math.max(trustOf(row.links, column.links), cognates(row.spelling, column.spelling));
      raise(translated, row, same);
      raise(otherTranslated, column, same);
      raise(alike, row, Math.max(same, near ?? 0));
      raise(otherAlike, column, Math.max(same, near ?? 0));
    }
  }
  const words = [covered(a, translated), covered(b, otherTranslated)] as const;
  const meanings = [covered(a, alike), covered(b, otherAlike)] as const;
  const signals: Record<string, number> = {
    base: 1,
    overlap,
    cosine: Math.max(overlap, source.vector && target.vector ? cosine(source.vector, target.vector) : 0),
    leastTranslated: Math.min(...words),
    mostTranslated: Math.max(...words),
    leastAlike: Math.min(...meanings),
    mostAlike: Math.max(...meanings),
  };
  const brevity = 1 / Math.sqrt(a.length * b.length);
  for (const name of Object.keys(signals)) signals[`${name}IfBrief`] = brevity * signals[name]!;
  return signals;
}

function flattened(pieces: Piece[]): Piece[] {
  return pieces.flatMap((piece) => [piece, ...flattened(piece.parts)]);
}

/** How well the other concept accounts for some pieces: for each as a whole, or for its parts. */
function covered(pieces: Piece[], best: Map<Piece, number>): number {
  let [sum, total] = [0, 0];
  for (const piece of pieces) {
    sum += piece.weight * Math.max(best.get(piece) ?? 0, covered(piece.parts, best));
    total += piece.weight;
  }
  return total && sum / total;
}

function trustOf(a: Links, b: Links): number {
  let best = 0;
  for (const [link, trust] of a) if (b.has(link)) best = Math.max(best, trust * b.get(link)!);
  return best < LEAST_TRUST ? 0 : Math.min(1, best);
}

function cognates(a: string, b: string): number {
  const [shorter, longer] = [Math.min(a.length, b.length), Math.max(a.length, b.length)];
  if (shorter < 5 || shorter < longer * CHANCE_SPELLING || a.includes(' ')) return 0;
  return Math.max(0, (1 - distance(a, b) / longer - CHANCE_SPELLING) / (1 - CHANCE_SPELLING));
}
