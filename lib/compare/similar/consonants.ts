import { obtain } from '../../common/obtain.ts';
import type { Entry, Lexicon, Vocabulary } from '../../lexicon/types.ts';
import type { Abjad } from '../../text/data/abjads.ts';
import { fold } from '../../text/fold.ts';
import { withoutClitics } from '../../text/inflect-back.ts';
import { grammarOf } from '../../text/inflection-rules.ts';
import type { LanguageCode } from '../../text/language.ts';

const SHORTEST = { stem: 3, loanword: 4 };
/** A rarer English word is likelier to share its consonants by chance than to have been borrowed. */
const LEAST_COMMONNESS = 0.15;

/** Finds the entries that an unknown word of an abjad may be: a word of the same stem, or else a borrowed English one. */
export function consonantGuesser(lexicon: Lexicon, code: LanguageCode, abjad: Abjad): (word: string) => Entry[] {
  const { join } = grammarOf(code);
  // Before an ending, a letter loses the form that it has at the end of a word.
  const stemOf = (key: string): string =>
    Array.from(
      abjad.notStem.reduce((stem, part) => stem.replace(part, ''), key),
      (letter) => join(letter, ' ')[0],
    ).join('');
  const stems = indexOf(lexicon.vocabulary(code), ({ term }) => stemOf(fold(term, code)));
  const loanwords = indexOf(lexicon.vocabulary('en'), ({ term, senses: [first] }) =>
    lexicon.senses.commonness(first!.sense) >= LEAST_COMMONNESS && lexicon.senses.partOfSpeech(first!.sense) === 'noun'
      ? abjad.englishSounds.reduce((text, [letters, sound]) => text.replace(letters, sound), term.toLowerCase())
      : '',
  );
  return (word) => {
    const key = fold(word, code);
    for (const stem of [key, ...withoutClitics(key, code)].map(stemOf)) {
      const sounds = abjad.native.test(stem) ? '' : Array.from(stem, (letter) => abjad.sounds[letter] ?? '').join('');
      const found =
        (stem.length >= SHORTEST.stem && stems.get(stem)) ||
        (sounds.length >= SHORTEST.loanword && loanwords.get(sounds));
      if (found) return found;
    }
    return [];
  };
}

function indexOf(vocabulary: Vocabulary, keyOf: (entry: Entry) => string): Map<string, Entry[]> {
  const index = new Map<string, Entry[]>();
  for (let place = 0; place < vocabulary.size; place++) {
    const entry = vocabulary.at(place);
    const key = entry.term.includes(' ') ? '' : keyOf(entry);
    if (key) obtain(index, key, () => []).push(entry);
  }
  return index;
}
