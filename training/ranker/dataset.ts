import { obtain } from '../../lib/common/obtain.ts';
import type { Features } from '../../lib/expand/model/trees.ts';

const BLOCK = 1 << 22;
const MOST_FEATURES = 250;

export interface Example {
  features: Features;
  label: boolean;
  /** How many like it it stands for. */
  count?: number;
  /** How much more it matters to the ranking than others. */
  emphasis?: number;
}

/** Labelled feature rows. A feature gets its column when it is first seen. */
export class Dataset {
  readonly names: string[] = [];
  readonly rows: Float32Array[] = [];
  readonly labels: number[] = [];
  readonly counts: number[] = [];
  readonly weights: number[] = [];
  /** The run that each row came from. */
  readonly runs: number[] = [];
  readonly #columns = new Map<string, Map<string, number>>();
  #room = new Float32Array(0);

  add({ features, label, count = 1, emphasis = 1 }: Example, run: number): void {
    if (this.#room.length < MOST_FEATURES) this.#room = new Float32Array(BLOCK).fill(Number.NaN);
    for (const [group, values] of Object.entries(features)) {
      const columns = obtain(this.#columns, group, () => new Map());
      for (const name in values)
        this.#room[obtain(columns, name, () => this.names.push(`${group}.${name}`) - 1)] = values[name]!;
    }
    if (this.names.length > MOST_FEATURES) throw new Error('There are too many features.');
    this.rows.push(this.#room.subarray(0, this.names.length));
    this.#room = this.#room.subarray(this.names.length);
    this.labels.push(Number(label));
    this.counts.push(count);
    this.weights.push(count * emphasis);
    this.runs.push(run);
  }

  where(wanted: (run: number) => boolean): Int32Array {
    return Int32Array.from([...this.runs.keys()].filter((row) => wanted(this.runs[row]!)));
  }
}
