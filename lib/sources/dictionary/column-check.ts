import { InputError } from '../../common/errors.ts';
import type { Lexicon } from '../../lexicon/types.ts';
import type { LanguageCode } from '../../text/language.ts';
import type { Languages, Pair } from './types.ts';

const SAMPLE = 200;
/** Fewer pairs than this prove nothing. */
const ENOUGH = 3;

/** Refuses a table whose columns are plainly not what `--from` and `--to` say, which would import in silence. */
export function checkColumns(name: string, pairs: Pair[], { from, to }: Languages, lexicon: Lexicon): void {
  const sample = pairs.slice(0, SAMPLE);
  if (sample.length >= ENOUGH && [0, 1].some((side) => sample.slice(1).every((pair) => !/\p{L}/u.test(pair[side]!)))) {
    throw new InputError(
      'bad-file',
      `${name} has numbers where words should be. Head its two columns ${from} and ${to}.`,
    );
  }
  const isIn = (word: string, language: LanguageCode): boolean => lexicon.vocabulary(language).find(word).length > 0;
  const fits = ([source, target]: Pair): boolean => isIn(source, from) && isIn(target, to);
  const straight = sample.filter(fits).length;
  const swapped = sample.filter(([source, target]) => fits([target, source]) && !fits([source, target])).length;
  if (swapped >= ENOUGH && swapped > 2 * straight) {
    throw new InputError('bad-file', `${name} seems to have ${to} first and ${from} second. Swap --from and --to.`);
  }
}
