import { obtain } from '../../common/obtain.ts';
import { heaviest, lengthOf, type Sparse } from '../../common/sparse.ts';
import { centroid } from '../../lexicon/similarity.ts';
import type { Lexicon, Meaning, Sense } from '../../lexicon/types.ts';
import { type Share, SYNSETS } from '../similar/word-senses.ts';
import { vectorOf } from '../similar/word-vectors.ts';
import type { Model } from './model.ts';

/** A meaning from outside WordNet is stored as this many synsets that are near it. */
const STAND_INS = 5;

/**
 * Sums the meanings of each category's documents. A model stores these sums as synsets, and not as vectors, so that
 * it keeps its meaning when the vectors are built anew.
 */
export class TopicBuilder {
  readonly #lexicon: Lexicon;
  readonly #sums = new Map<string, Map<Sense, number>>();
  readonly #standIns = new Map<Meaning, Sense[]>();

  constructor(lexicon: Lexicon) {
    this.#lexicon = lexicon;
  }

  /** Long and short documents count alike. */
  add(category: string, meanings: Share[], times: number): void {
    const sums = obtain(this.#sums, category, () => new Map<Sense, number>());
    const length = lengthOf({ ids: [], weights: meanings.map(({ share }) => share) });
    for (const { sense, share } of meanings) {
      const synsets = sense < SYNSETS ? [sense] : obtain(this.#standIns, sense, () => this.#nearest(sense));
      for (const synset of synsets)
        sums.set(synset, (sums.get(synset) ?? 0) + (times * share) / length / synsets.length);
    }
  }

  build(category: string, size: number): Sparse {
    const sums = this.#sums.get(category)!;
    return heaviest({ ids: [...sums.keys()], weights: [...sums.values()] }, size);
  }

  #nearest(meaning: Meaning): Sense[] {
    const { vectors } = this.#lexicon;
    const vector = vectors.of(meaning);
    return vector ? vectors.nearest(vector, STAND_INS, (other) => (other < SYNSETS ? 0 : -Infinity)) : [];
  }
}

/** For each category, the direction in which its embedded vector departs from the mean of them all. */
export function topicsOf(profiles: Model['profiles'], lexicon: Lexicon): (Float32Array | undefined)[] {
  const centres = profiles.map(({ senses }) => {
    if (!senses) return undefined;
    const shares = senses.ids.map((sense, at) => ({ sense, share: senses.weights[at]! }));
    return centroid([[vectorOf(shares, lexicon), 1]]);
  });
  const mean = centres.map((centre) => [centre, -1 / centres.length] as const);
  return centres.map((centre) => centre && centroid([[centre, 1], ...mean]));
}
