import { InputError, quote } from '../../common/errors.ts';
import type { Concept } from '../../concept/concept.ts';
import type { Note } from '../../concept/result.ts';
import type { Lexicon } from '../../lexicon/types.ts';
import { codeOf, LANGUAGE_CODES, type LanguageCode, languageOf } from '../../text/language.ts';
import { readingsOf } from './readings.ts';

/** The most words that a message names, and that near spellings are sought for, which is slow. */
const NAMED = 10;
const RESPELLED = 3;

/** For a concept with no usable seed. */
export function unknownSeedsError(words: string[], concept: Concept, lexicon: Lexicon): InputError {
  const other = likelierLanguage(words, concept, lexicon);
  const advice = other
    ? `Is that ${languageOf(other).name}? Try --from ${other}.`
    : (respellings(words, concept, lexicon) ??
      'Check the spelling and --from, or add a dictionary with "wordkin dictionary add".');
  return new InputError('unknown-seeds', `${noTranslation(words, concept)}. ${advice}`);
}

/** For seeds that were skipped while others served. */
export function unknownSeedsNote(words: string[], concept: Concept, lexicon: Lexicon): Note {
  const skipped = `${noTranslation(words, concept)}, so ${words.length === 1 ? 'it was' : 'they were'} skipped.`;
  const advice = respellings(words, concept, lexicon);
  return { code: 'unknown-seed', message: advice ? `${skipped} ${advice}` : skipped };
}

function noTranslation(words: string[], { from, to }: Concept): string {
  const more = words.length > NAMED ? ` and ${words.length - NAMED} more` : '';
  const named = words.slice(0, NAMED).map(quote).join(', ') + more;
  if (codeOf(from) === codeOf(to)) return `Nothing is known of ${named} in ${languageOf(from).name}`;
  return `No translation of ${named} from ${languageOf(from).name} into ${languageOf(to).name} was found`;
}

function respellings(words: string[], { from }: Concept, lexicon: Lexicon): string | undefined {
  const vocabulary = lexicon.vocabulary(codeOf(from));
  const near = words
    .slice(0, RESPELLED)
    .filter((word) => readingsOf(word, vocabulary, languageOf(from)).length === 0)
    .flatMap((word) => vocabulary.suggest(word, words.length === 1 ? 3 : 1));
  return near.length > 0 ? `Did you mean ${near.map(quote).join(words.length === 1 ? ' or ' : ', ')}?` : undefined;
}

/** The language that has the most of the words, if it has over half, and more than the one given. */
function likelierLanguage(words: string[], { from, to }: Concept, lexicon: Lexicon): LanguageCode | undefined {
  const sample = words.slice(0, NAMED);
  const known = (code: LanguageCode): number =>
    sample.filter((word) => lexicon.vocabulary(code).find(word).length > 0).length;
  let best: LanguageCode | undefined;
  let most = Math.max(sample.length / 2, known(codeOf(from)));
  // Swapped languages are the commonest slip, and each vocabulary tried has to be loaded.
  for (const code of new Set<LanguageCode>([codeOf(to), 'en', ...LANGUAGE_CODES])) {
    if (most === sample.length) break;
    const count = known(code);
    if (count > most) [best, most] = [code, count];
  }
  return best;
}
