import type { Lexicon, PartOfSpeech, Sense } from '../../lib/lexicon/types.ts';
import type { Synset } from '../lexicon/wordnet.ts';

const LONGEST_DEFINITION = 100;
/** A sense outside WordNet is obscure if one dictionary alone has it, and English text hardly uses its word. */
const OBSCURE = { commonness: 0.085, frequency: 1.3 };

/** What the sentence encoder reads for a sense: "crane: large long-necked wading bird…". */
function textOf(words: { term: string }[], definition: string | undefined, partOfSpeech: PartOfSpeech): string {
  const names = `${partOfSpeech === 'verb' ? 'to ' : ''}${words
    .slice(0, 2)
    .map(({ term }) => term)
    .join(', ')}`;
  if (!definition) return names;
  const clause = definition.replace(/(?<=.{25});.*/, '');
  const short =
    clause.length > LONGEST_DEFINITION ? clause.slice(0, LONGEST_DEFINITION).replace(/\W+\w*$/, '') : clause;
  return `${names}: ${short}`;
}

export function synsetText({ words, definition, partOfSpeech }: Synset): string {
  return textOf(words, definition, partOfSpeech);
}

/** For a sense outside WordNet. Empty if it has no English word, or is obscure. */
export function senseText(sense: Sense, lexicon: Lexicon): string {
  const { senses } = lexicon;
  const words = lexicon.vocabulary('en').wordsFor(sense);
  const obscure =
    senses.commonness(sense) < OBSCURE.commonness && words.every(({ frequency }) => frequency! < OBSCURE.frequency);
  return words.length === 0 || obscure ? '' : textOf(words, senses.definition(sense), senses.partOfSpeech(sense));
}

/** Genera and families outnumber the plants and animals that people name, and are never wanted among them. */
export function isTaxon({ words, category }: Synset): boolean {
  const living = category === 'noun.animal' || category === 'noun.plant';
  return (
    living && words.some(({ term }) => /^(?:sub|super)?(?:genus|family|order|class|division|phylum) [A-Z]/.test(term))
  );
}
