import { distance } from 'fastest-levenshtein';
import { capitalize } from '../../lexicon/key.ts';
import type { Lexicon, PartOfSpeech, Sense, Vocabulary } from '../../lexicon/types.ts';
import { PHRASE_DATA } from '../../text/data/phrases.ts';
import { type LanguageCode, languageOf } from '../../text/language.ts';
import type { Composed } from './composed.ts';
import { agreeing, derive, formsOf } from './grammar.ts';
import { analyse, type Part, share } from './parts.ts';

export interface ComposeOptions {
  /** In [0, 1]: how well a sense of one of the parts fits what is meant. */
  senseWeight?: (sense: Sense) => number;
  /** Senses of another part of speech, so that "kidney" can become "renal". Without it, only suffixes are tried. */
  related?: (sense: Sense) => Sense[];
  attestedOnly?: boolean;
}

interface Scored {
  term: string;
  score: number;
}

interface Context extends ComposeOptions {
  from: LanguageCode;
  to: LanguageCode;
  lexicon: Lexicon;
  target: Vocabulary;
}

const MOST_RESULTS = 8;
/** The frequency lists take a few unlisted words for listed ones, so not every candidate is looked up. */
const MOST_TRIED = 60;
const MOST_UNATTESTED = 4;
const MOST_SENSES = 12;
const MOST_WORDS = 5;
/** A word less frequent than this is less likely to be the one that a phrase uses. */
const USUAL_ZIPF = 3.5;
/** What each later pattern, or later form of a word, keeps of the score of the one before. */
const NEXT = 0.6;
/** For ordering only: how many times likelier an attested term is to be right than another with its score. */
const ATTESTED = 5;

/** Translates a phrase or compound part by part, and joins the parts as the target language does. Best first. */
export function compose(
  text: string,
  from: LanguageCode,
  to: LanguageCode,
  lexicon: Lexicon,
  options: ComposeOptions = {},
): Composed[] {
  const [head, ...modifiers] = analyse(text, from, lexicon) ?? [];
  if (!head) return [];
  const context: Context = { ...options, from, to, lexicon, target: lexicon.vocabulary(to) };
  let phrases = translate(head, 'noun', context).map((word) => ({ ...word, noun: word.term }));
  for (const modifier of modifiers) phrases = modify(bestOf(phrases, MOST_WORDS), modifier, context);

  const results: Composed[] = [];
  let unattested = options.attestedOnly ? 0 : MOST_UNATTESTED;
  for (const { term, score } of bestOf(phrases, MOST_TRIED)) {
    const entries = context.target.find(term);
    const entry = entries.find((other) => other.term === term) ?? entries[0];
    const attested = entry ? 'entry' : !term.includes(' ') && context.target.frequency(term) ? 'frequency' : null;
    if (attested || unattested-- > 0) {
      results.push({ term: entry?.term ?? term, score, attested, parts: modifiers.length + 1 });
    }
  }
  const merit = ({ term, score, attested }: Composed): number =>
    attested ? score * ATTESTED * 2 ** (context.target.frequency(term) ?? 0) : score;
  return bestOf(results, MOST_RESULTS, merit);
}

function bestOf<Item extends Scored>(items: Item[], most = Infinity, merit = (item: Item) => item.score): Item[] {
  const seen = new Set<string>();
  return items
    .sort((a, b) => merit(b) - merit(a))
    .filter(({ term, score }) => score > 0 && seen.size < most && !seen.has(term) && seen.add(term));
}

/** A word scores by every sense that it shares with the part, since a word that shares several is the safer choice. */
function translate(part: Part, into: PartOfSpeech, context: Context, related?: Context['related']): Scored[] {
  const { lexicon, target, senseWeight } = context;
  const scores = new Map<string, number>();
  for (const [place, entry] of part.entries()) {
    const links = entry.senses
      .flatMap(
        (link) =>
          related?.(link.sense).map((sense) => ({ ...link, sense, own: link.sense })) ?? { ...link, own: link.sense },
      )
      .filter(({ sense }) => lexicon.senses.partOfSpeech(sense) === into);
    for (const [rank, { sense, own, weight }] of links.slice(0, MOST_SENSES).entries()) {
      const prior = (weight * (senseWeight?.(own) ?? 1) * NEXT ** place) / (1 + rank / 2);
      for (const [order, word] of target.wordsFor(sense).slice(0, MOST_WORDS).entries()) {
        scores.set(word.term, (scores.get(word.term) ?? 0) + (prior * word.weight) / (1 + order));
      }
    }
  }
  const source = part[0]?.term.toLowerCase() ?? '';
  const words = [...scores].map(([term, sum]) => {
    // Technical phrases favour the cognate: a mail server is a "servidor", and no "camarero".
    const likeness = 1 - distance(source, term.toLowerCase()) / Math.max(source.length, term.length);
    const zipf = Math.min(target.frequency(term) ?? USUAL_ZIPF, USUAL_ZIPF);
    const isName = !languageOf(context.to).capitalNouns && /^\p{Lu}\p{Ll}/u.test(term);
    const usual =
      (isName ? NEXT ** 2 : likeness > 0.5 ? 2 : 1) * NEXT ** (USUAL_ZIPF - zipf) * (term.includes(' ') ? NEXT : 1);
    return { term, score: (sum * usual) / (1 + sum * usual) };
  });
  return bestOf(words, MOST_WORDS);
}

/** A modifier as the target's nouns (`M`), adjectives (`A`) and relational adjectives (`R`). */
function renderings(part: Part, context: Context): Record<'M' | 'A' | 'R', Scored[]> {
  const { from, to, lexicon, target, related } = context;
  const scaled = (words: Scored[], by: number): Scored[] =>
    words.map(({ term, score }) => ({ term, score: score * by }));
  const adjectival = share(part, 'adjective', lexicon);
  let nouns = scaled(translate(part, 'noun', context), 1 - adjectival);
  const adjectives = scaled(translate(part, 'adjective', context), Math.sqrt(adjectival));
  if (adjectival > 0) {
    const bases = derive(part[0]!.term, 'noun', from).flatMap((noun) => lexicon.vocabulary(from).find(noun));
    const derived = [
      ...translate(bases, 'noun', context),
      ...(related ? translate(part, 'noun', context, related) : []),
    ];
    nouns = bestOf([...nouns, ...scaled(derived, adjectival * NEXT ** 2)], MOST_WORDS);
  }
  if (PHRASE_DATA[to].linking) {
    // Compounds start with the stems of adjectives and verbs too: "Solarenergie", "Kühlsystem".
    const verbs = part[0]!.term.endsWith('ing') ? translate(part, 'verb', context) : [];
    nouns.push(...scaled([...adjectives.slice(0, 2), ...verbs.slice(0, 2)], NEXT ** 4));
  }
  if (!PHRASE_DATA[to].patterns.includes('R')) return { M: nouns, A: adjectives, R: [] };
  const relational = nouns.slice(0, 2).flatMap(({ term, score }) =>
    derive(term, 'adjective', to)
      .flatMap((adjective) => target.findUnaccented(adjective))
      .filter((entry) => share([entry], 'adjective', lexicon) > 0.5)
      .map((entry) => ({ term: entry.term, score })),
  );
  if (related) relational.push(...scaled(translate(part, 'adjective', context, related), NEXT * (1 - adjectival)));
  return { M: nouns, A: adjectives, R: bestOf(relational, 3) };
}

/** Every way to add one modifier to each phrase. `noun` is the phrase's head, which adjectives agree with. */
function modify<Phrase extends Scored & { noun: string }>(phrases: Phrase[], part: Part, context: Context): Phrase[] {
  const { to, target } = context;
  const { patterns, linking, genitive, construct, sandhi = [] } = PHRASE_DATA[to];
  const words = renderings(part, context);
  const results: Phrase[] = [];
  const used = { adjective: 0, noun: 0 };
  for (const pattern of patterns.split('|')) {
    const slot = /[MPLGAR]/.exec(pattern)![0];
    const usual = NEXT ** used[slot === 'A' ? 'adjective' : 'noun']++;
    const template = pattern.split(/([A-Z])/);
    const closed = pattern === 'LH';
    for (const word of slot === 'A' || slot === 'R' ? words[slot] : words.M) {
      // Only a single word can be inflected by its ending, or closed up with another.
      if (word.term.includes(' ') && slot !== 'M') continue;
      const nounForms =
        slot === 'P'
          ? target.inflect(word.term).slice(1, 2)
          : formsOf(word.term, slot === 'L' ? linking : slot === 'G' ? genitive : undefined);
      for (const phrase of phrases) {
        if (word.term.endsWith(phrase.noun)) continue;
        if (closed && phrase.term.includes(' ')) continue;
        const head = pattern.includes('C') ? formsOf(phrase.term, construct)[0]! : phrase.term;
        const forms = slot === 'A' || slot === 'R' ? agreeing(word.term, phrase.noun.split(' ')[0]!, to) : nounForms;
        for (const [place, form] of forms.entries()) {
          const joined = closed
            ? closeUp(form, head, to)
            : template.map((piece, i) => (i % 2 === 0 ? piece : piece === slot ? form : head)).join('');
          const term = sandhi.reduce((text, [letters, changed]) => text.replace(letters, changed), joined);
          results.push({ ...phrase, term, score: phrase.score * word.score * usual * NEXT ** place });
        }
      }
    }
  }
  return results;
}

function closeUp(modifier: string, head: string, language: LanguageCode): string {
  const clash = language === 'fi' && modifier.at(-1) === head[0] && /^[aeiouyäö]/.test(head);
  if (clash || /.\p{Lu}|[-\d]/u.test(modifier) || /.\p{Lu}/u.test(head)) return `${modifier}-${head}`;
  const word = modifier + head.toLowerCase();
  return languageOf(language).capitalNouns ? capitalize(word) : word;
}
