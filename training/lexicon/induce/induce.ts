import type { Sense } from '../../../lib/lexicon/types.ts';
import { dropAbbreviations } from '../calendar.ts';
import { accept } from './accept.ts';
import type { Known } from './evidence.ts';
import { compareWords } from './labse.ts';
import { propose } from './propose.ts';
import { GROWN, wordsToJudge } from './words.ts';

/** What a link that is surely right would weigh: the same as one of Wiktionary's. */
const MOST_TRUST = 0.8;

/** Gives senses to the words of thin languages that no dictionary here has. Other languages are left as they are. */
export function induceLinks(known: Known): void {
  const { links, synsets } = known;
  const languages = Object.keys(GROWN) as (keyof typeof GROWN)[];
  for (const language of languages) dropAbbreviations(links[language], synsets);
  const judged = languages.map((language) => ({ language, words: wordsToJudge(language, links) }));
  const likenessIn = compareWords(new Map(judged.map(({ language, words }) => [language, words.spellings])), known);
  // Nothing is added until all is judged, so that no guess rests on another.
  const proposals = judged.flatMap(({ language, words }) =>
    propose(links[language], words, likenessIn(language), known),
  );
  const vulgar = sensesWithVulgarWords(known);
  for (const { language, term, sense, signals, chance } of accept(proposals)) {
    if (vulgar.has(sense)) continue;
    const trust = MOST_TRUST * chance;
    // The small vote keeps a dictionary's word for the sense ahead, unless it is far rarer.
    links[language].add(sense, { term, source: signals[0]!.source, trust, vote: trust / 2 });
    for (const { source } of signals) links[language].alsoFrom.add(source);
  }
  for (const { language, words } of judged) if (words.source) links[language].alsoFrom.add(words.source);
}

/** There is no telling whether a new word for one of these is the polite one. */
function sensesWithVulgarWords({ links }: Known): Set<Sense> {
  const found = new Set<Sense>();
  for (const senses of links.en.byKey.values()) for (const [sense, { vulgar }] of senses) if (vulgar) found.add(sense);
  return found;
}
