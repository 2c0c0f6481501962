/** The most ids that one search holds in memory. */
export const MOST_IDS = 200_000;

export interface Hits {
  count: number;
  /** In rising order: every one, or every second, fourth and so on, as memory allows. */
  ids: number[];
  stride: number;
}

export function noHits(): Hits {
  return { count: 0, ids: [], stride: 1 };
}

export function addHits(hits: Hits, page: number[]): void {
  const { count, stride } = hits;
  hits.ids =
    count === 0 ? page : hits.ids.concat(stride === 1 ? page : page.filter((_, at) => (count + at) % stride === 0));
  hits.count += page.length;
  for (; hits.ids.length > MOST_IDS; hits.stride *= 2) hits.ids = hits.ids.filter((_, at) => at % 2 === 0);
}

export function gather(pages: Iterable<number[]>): Hits {
  const hits = noHits();
  for (const page of pages) addHits(hits, page);
  return hits;
}

export function countOf(all: Hits[]): number {
  return all.reduce((sum, { count }) => sum + count, 0);
}
