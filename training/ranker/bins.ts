import type { Dataset } from './dataset.ts';

/** The last bin is for missing values. */
export const BINS = 64;
export const MISSING = BINS - 1;

/** Each value's bin, by row and then by feature. A bin holds the values up to its edge. */
export function binned({ names, rows }: Dataset, chosen: Int32Array): { bins: Uint8Array; edges: number[][] } {
  const step = Math.ceil(chosen.length / 40_000);
  const sampled = [...chosen.filter((_, at) => at % step === 0)];
  const edges = names.map((_, column) => {
    const values = Float32Array.from(sampled, (row) => rows[row]![column] ?? Number.NaN)
      .filter((value) => !Number.isNaN(value))
      .sort();
    const quantiles = Array.from(
      { length: MISSING - 1 },
      (_, at) => values[Math.floor((at * values.length) / (MISSING - 1))] ?? 0,
    );
    return [...new Set(quantiles.map((value) => Math.ceil(value * 1e4 + 0.01) / 1e4))];
  });
  const bins = new Uint8Array(chosen.length * names.length);
  const limits = edges.map((own) => Float32Array.from(own));
  for (const [at, row] of chosen.entries()) {
    for (let column = 0; column < names.length; column++) {
      const value = rows[row]![column] ?? Number.NaN;
      const own = limits[column]!;
      let low = 0;
      for (let high = own.length; low < high; ) {
        const middle = (low + high) >> 1;
        if (own[middle]! < value) low = middle + 1;
        else high = middle;
      }
      bins[at * names.length + column] = Number.isNaN(value) ? MISSING : low;
    }
  }
  return { bins, edges };
}
