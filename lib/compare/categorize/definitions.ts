import { obtain } from '../../common/obtain.ts';
import { type Sparse, unit, ZERO } from '../../common/sparse.ts';
import type { Lexicon, Sense } from '../../lexicon/types.ts';
import { wordsOf } from '../../text/tokens.ts';
import { type Share, SYNSETS, WordSenses } from '../similar/word-senses.ts';

/** Gives the likeliest senses of the words that define a sense. Models of format 1 have these in place of vectors. */
export function definitionReader(lexicon: Lexicon): (sense: Sense) => Sparse {
  const english = new WordSenses(lexicon, 'en');
  const [definitions, definingWords] = [new Map<Sense, Sparse>(), new Map<string, Share[]>()];
  const defining = (word: string): Share[] => {
    const shares = english.isContent(word) ? english.sensesOf(word).filter(({ sense }) => sense < SYNSETS) : [];
    return shares.slice(0, 2).map(({ sense, share }) => ({
      sense,
      share: (share / shares[0]!.share) * (lexicon.senses.partOfSpeech(sense) === 'noun' ? 1 : 0.6),
    }));
  };
  return (sense) =>
    obtain(definitions, sense, () => {
      const words = wordsOf(lexicon.senses.definition(sense) ?? '', english.language);
      const shares = words.flatMap(({ text }) => obtain(definingWords, text, () => defining(text)));
      if (shares.length === 0) return ZERO;
      return unit({ ids: shares.map((each) => each.sense), weights: shares.map((each) => each.share) });
    });
}
