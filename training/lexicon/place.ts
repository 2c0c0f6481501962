import type { Sense } from '../../lib/lexicon/types.ts';
import { languageOf } from '../../lib/text/language.ts';
import { hintMatcher, stemsOf } from './hints.ts';
import { type AllLinks, sum } from './links.ts';
import type { Meaning } from './meanings.ts';
import { commonnessOf } from './rank.ts';
import type { Synset } from './wordnet.ts';

/** A sense that a meaning may be. */
interface Candidate {
  sense: Sense;
  /** About how many of the meaning's languages already have one of its words for this sense. */
  support: number;
  /** The chance that this is the meaning. */
  trust: number;
}

const SURE = 0.6;
const POSSIBLE = 0.25;
/** How fast the odds of a sense grow with the evidence for it. */
const SHARPNESS = 2.5;
const OWN_SENSE_TRUST = 0.7;

/**
 * Ties each meaning to a sense, and adds its words to that sense. The sure ones go first, since their words are then
 * evidence about the others. A meaning that fits no sense becomes a new one, which later meanings may join.
 */
export function placeMeanings(meanings: Meaning[], links: AllLinks, synsets: Synset[]): void {
  const candidatesFor = candidateFinder(links, synsets);
  const judged = meanings.map((meaning) => ({ meaning, candidates: candidatesFor(meaning) }));
  const open: Meaning[] = [];
  for (const { meaning, candidates } of judged.sort((a, b) => b.meaning.words.size - a.meaning.words.size)) {
    if ((candidates[0]?.trust ?? 0) >= SURE) addWords(meaning, candidates, links, synsets);
    else open.push(meaning);
  }
  for (const meaning of open) {
    const candidates = candidatesFor(meaning);
    if ((candidates[0]?.trust ?? 0) >= POSSIBLE) addWords(meaning, candidates, links, synsets);
    else if (sum(candidates.map(({ trust }) => trust)) >= SURE) {
      // It is one of several close senses, and a new one would only repeat them.
      addWords(meaning, [{ ...candidates[0]!, trust: POSSIBLE }], links, synsets);
    } else if (meaning.standsAlone && hasNewWord(meaning, links)) {
      const { partOfSpeech = 'noun', head, gloss: text } = meaning;
      const definition = (head === 'en' && text) || '';
      const gloss = head && text ? { language: head, text } : undefined;
      const origin = [...meaning.words].map(([language, [first]]) => `${language}:${first}`).join(' ');
      const bare = { words: [], hypernyms: [], related: [], instance: false };
      synsets.push({ partOfSpeech, definition, gloss, origin, ...bare });
      addWords(meaning, [{ sense: synsets.length - 1, support: 0, trust: OWN_SENSE_TRUST }], links, synsets);
    }
  }
}

function candidateFinder(links: AllLinks, synsets: Synset[]): (meaning: Meaning) => Candidate[] {
  const commonness = commonnessOf(synsets, links);
  const matchHint = hintMatcher(synsets);
  return (meaning) => {
    const english = meaning.words.get('en') ?? [];
    const englishSenses = english.map((term) => links.en.sensesOf(term));
    const own = stemsOf(english.join(' '));
    const stems = [...new Set(stemsOf(meaning.hint ?? ''))].filter((stem) => !own.includes(stem));
    const scored = [...supportFor(meaning, links, synsets)].map(([sense, support]) => {
      const evidence = support + 1.5 * matchHint(stems, sense) + (meaning.aligned === sense ? 2 : 0);
      return { sense, support, evidence, odds: Math.exp(SHARPNESS * (evidence + 0.8 * (commonness[sense] ?? 0))) };
    });
    const allOdds = sum(scored.map(({ odds }) => odds));
    return scored
      .map(({ sense, support, evidence, odds }) => {
        const inEnglish = englishSenses.some((senses) => senses?.has(sense));
        // Each language that could agree and does not makes it likelier that WordNet lacks the meaning.
        const needed = 0.45 + 0.08 * meaning.words.size + (english.length > 0 && !inEnglish ? 0.7 : 0);
        const fit = 0.85 * (1 - Math.exp(-1.1 * Math.max(0, evidence / needed - 0.5)));
        return { sense, support, trust: (fit * odds) / allOdds };
      })
      .sort((a, b) => b.trust - a.trust)
      .slice(0, 6);
  };
}

function supportFor(meaning: Meaning, links: AllLinks, synsets: Synset[]): Map<Sense, number> {
  const support = new Map<Sense, number>();
  for (const [language, terms] of meaning.words) {
    const caseTells = !languageOf(language).capitalNouns;
    const best = new Map<Sense, number>();
    for (const [place, term] of terms.entries()) {
      for (const [sense, { weight, claims }] of links[language].sensesOf(term) ?? []) {
        const { partOfSpeech } = synsets[sense]!;
        if (meaning.partOfSpeech && meaning.partOfSpeech !== partOfSpeech) continue;
        const unlike = caseTells && claims[0]!.term[0] !== term[0];
        const unlikely = !meaning.partOfSpeech && partOfSpeech === 'verb';
        const strength = weight * (place === 0 ? 1 : 0.85) * (unlike ? 0.4 : 1) * (unlikely ? 0.6 : 1);
        const before = best.get(sense) ?? 0;
        // A second word of one language is less than a second language.
        best.set(sense, Math.max(before, strength) + 0.4 * Math.min(before, strength));
      }
    }
    for (const [sense, strength] of best) support.set(sense, (support.get(sense) ?? 0) + strength);
  }
  return support;
}

function hasNewWord({ words }: Meaning, links: AllLinks): boolean {
  return [...words].some(([language, [first]]) => !links[language].sensesOf(first!));
}

/** The usual word comes first. But dictionaries break ties by the alphabet, so a list in that order says little. */
function votesByPlace(terms: string[]): number[] {
  const ranked = terms.map((_, place) => 1 / (1 + place));
  if (terms.some((term, place) => place > 0 && term < terms[place - 1]!)) return ranked;
  const tied = terms.map((_, place) => 1 / (1 + place / 8));
  return tied.map((vote) => (vote * sum(ranked)) / sum(tied));
}

function addWords(meaning: Meaning, candidates: Candidate[], links: AllLinks, synsets: Synset[]): void {
  const { source, words, head, prominence = 1 } = meaning;
  for (const { sense, support, trust } of candidates.filter((candidate) => candidate.trust >= POSSIBLE)) {
    const rivals = candidates.filter((other) => synsets[other.sense]!.category !== synsets[sense]!.category);
    for (const [language, terms] of words) {
      const votes = votesByPlace(terms);
      for (const [place, term] of terms.entries()) {
        const known = links[language].sensesOf(term);
        const isNew = !known?.has(sense);
        // WordNet knows its own words best, and English glosses are often descriptions.
        if (language === 'en' && isNew && synsets[sense]!.category && (known || support < 2)) continue;
        // Translations of a homonym's senses get mixed: both "grulla" and "grúa" are given for the bird.
        const astray =
          isNew && language !== head && rivals.some((rival) => (known?.get(rival.sense)?.weight ?? 0) > SURE);
        const doubted = trust * (astray ? 0.25 : 1) * Math.max(0.6, 1 - 0.1 * place);
        // A headword with many translations is a well-known word.
        const usualness = language === head ? prominence * (0.4 + 0.1 * words.size) : votes[place]!;
        const vulgar = language === head && meaning.vulgar;
        links[language].add(sense, { term, source, trust: doubted, vote: doubted * usualness, vulgar });
      }
    }
  }
}
