import { type Row, roleOf } from '../state/verdicts.ts';

/** Of a long list's places, since its best terms are all core. */
const REST_SHARE = 0.35;
const COMPANIONS = 3;

/** The terms to draw: the best `most` of the list, and the selected one with its closest neighbours. */
export function chooseRows(rows: Row[], most: number, selected?: string): Row[] {
  // A rejected term keeps its place, so that the picture holds still during a review.
  const listed = rows.filter(({ kept, verdict }) => kept || verdict);
  const rest = listed.filter(({ term }) => roleOf(term) === 'rest');
  const inner = listed.filter(({ term }) => roleOf(term) !== 'rest');
  const innerPlaces = Math.min(inner.length, most - Math.min(rest.length, Math.round(most * REST_SHARE)));
  const chosen = [...inner.slice(0, innerPlaces), ...rest.slice(0, most - innerPlaces)];
  const visitor = rows.find((row) => row.term.term === selected && !chosen.includes(row));
  if (!visitor) return chosen;
  const near = visitor.term.neighbours.slice(0, COMPANIONS);
  return [...new Set([...chosen, visitor, ...rows.filter(({ term }) => near.includes(term.term))])];
}
