import { obtain } from '../../common/obtain.ts';
import { hashOf } from '../../common/random.ts';
import type { Lexicon, Sense } from '../../lexicon/types.ts';
import { languageOf } from '../../text/language.ts';
import { type Belief, reweigh } from './beliefs.ts';

/** A member of the concept, with the senses that it may have. */
export interface Ambiguous {
  senses: Belief<Sense>[];
  /** How sure it is to be a member. */
  weight: number;
}

interface Wording {
  words: number[];
  weights: number[];
}

const FUNCTION_WORDS = new Set([
  ...languageOf('en').frequent,
  'any',
  'various',
  'several',
  'numerous',
  'small',
  'large',
]);
/** A definition opens with what a thing is, and goes on to what it has or does: "a tree with pear-shaped fruit". */
const OPENING_END = /[;,(]| (?:with|that|which|who|used|for|having|in|from|to|on|by|and|bearing) /;
const WORD = /[a-z]{3,}/g;
const LATER = 0.4;
const MOST_REMEMBERED = 20_000;

const remembered = new WeakMap<Lexicon, Map<Sense, Wording>>();

/**
 * Weighs each member's senses by the words that their definitions share with the other members':
 * among birds, "crane" is the wading bird. It uses no relation or class, so it serves without `wordnet` evidence.
 */
export function agreeOnMeanings(members: Ambiguous[], lexicon: Lexicon): Belief<Sense>[][] {
  let beliefs = members.map(({ senses }) => senses);
  if (beliefs.every((senses) => senses.length < 2)) return beliefs;
  const total = members.reduce((sum, { weight }) => sum + weight, 0);
  // A few members' definitions agree too often by chance to overrule which sense is the usual one.
  const chance = 0.008 + 0.2 / total;

  const places = new Map<number, number>();
  const wordings = members.map(
    ({ senses }) => new Map(senses.map(({ value }) => [value, placed(wordingOf(value, lexicon), places)])),
  );
  const [all, own] = [new Float64Array(places.size), new Float64Array(places.size)];
  const add = (sums: Float64Array, member: number): void => {
    for (const { value, share } of beliefs[member]!) {
      const { words, weights } = wordings[member]!.get(value)!;
      const amount = share * members[member]!.weight;
      for (let at = 0; at < words.length; at++) sums[words[at]!]! += weights[at]! * amount;
    }
  };

  for (let pass = 0; pass < 2; pass++) {
    all.fill(0);
    for (const member of members.keys()) add(all, member);
    beliefs = members.map(({ senses, weight }, member) => {
      if (senses.length < 2) return senses;
      add(own, member);
      const reweighed = reweigh(senses, (sense) => {
        const { words, weights } = wordings[member]!.get(sense)!;
        let shared = 0;
        for (let at = 0; at < words.length; at++)
          shared += weights[at]! * Math.max(0, all[words[at]!]! - own[words[at]!]!);
        return (chance + shared / Math.max(1, total - weight) / Math.sqrt(words.length + 1)) ** 2;
      });
      for (const { words } of wordings[member]!.values()) for (const word of words) own[word] = 0;
      return reweighed;
    });
  }
  return beliefs;
}

/** The wording with its words numbered from zero. */
function placed({ words, weights }: Wording, places: Map<number, number>): Wording {
  return { words: words.map((word) => obtain(places, word, () => places.size)), weights };
}

/** The first letters of each word stand for it, which joins "weapon" with "weapons" and "music" with "musical". */
function wordingOf(sense: Sense, lexicon: Lexicon): Wording {
  if ((remembered.get(lexicon)?.size ?? MOST_REMEMBERED) >= MOST_REMEMBERED) remembered.set(lexicon, new Map());
  return obtain(remembered.get(lexicon)!, sense, () => {
    const definition = (lexicon.senses.definition(sense) ?? '').toLowerCase().replace(/^\(.*?\)/, '');
    const opening = OPENING_END.exec(definition)?.index ?? definition.length;
    const wording: Wording = { words: [], weights: [] };
    for (let match = WORD.exec(definition); match; match = WORD.exec(definition)) {
      const word = match[0];
      const stem = hashOf(word, 0, Math.min(5, word.length - Number(word.endsWith('s'))));
      if (FUNCTION_WORDS.has(word) || wording.words.includes(stem)) continue;
      wording.words.push(stem);
      wording.weights.push(match.index < opening ? 1 : LATER);
    }
    return wording;
  });
}
