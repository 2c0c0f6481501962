import { obtain } from '../../../lib/common/obtain.ts';
import type { Sense } from '../../../lib/lexicon/types.ts';
import type { LanguageCode } from '../../../lib/text/language.ts';
import { type AllLinks, append, type Links } from '../links.ts';
import { WORDFREQ } from '../sources.ts';
import { wordList } from '../wordfreq.ts';
import type { Clue, Signal } from './evidence.ts';

/** The languages in which each one's cognates and borrowings are sought. */
export const RELATIVES: Partial<Record<LanguageCode, LanguageCode[]>> = {
  fa: ['ar'],
  uk: ['ru', 'pl', 'bg', 'sk'],
  ur: ['fa', 'ar'],
};

/** Letters that are written for much the same sound, in one language or another. */
const SOUNDS: Record<string, string> = Object.fromEntries(
  `а:a б:b в:v г:g ґ:g д:d е:e є:e э:e ж:z з:z и:i і:i ы:i к:k л:l м:m н:n о:o п:p р:r с:s т:t у:u ф:f х:h ц:c ч:c ш:s
  щ:sc ь: ъ: ю:iu я:ia ':  ph:f th:t ch:h cz:c sz:s rz:r sch:s qu:kv ck:k x:ks w:v y:i j:i h:g c:k ł:l đ:d ø:o æ:a
  ي:ی ى:ی ك:ک ة:ه ہ:ه`
    .split(/\s+/)
    .map((pair) => pair.split(':')),
);
const SPELT = /sch|[ptc]h|[csr]z|qu|ck|c(?![eiy]|\u030c|\u0301)|[xwyjhłđøæ'а-ґيىكةہ]/g;

const SHORTEST_STEM = 4;
const LONGEST_ENDING = 4;
const LEAST_PAIRS = 5;
const LEAST_SHARE = 0.04;

/** A spelling cut down to what related words keep: "heroin", "героин" and "героїн" are all `geroin`. */
export function soundOf(key: string): string {
  return key
    .normalize('NFD')
    .replace(SPELT, (letters) => SOUNDS[letters] ?? letters)
    .replace(/\p{M}|(.)(?=\1)/gu, '');
}

const sounds = new Map<Links, [key: string, sound: string, senses: Sense[]][]>();

function soundsOf(links: Links) {
  return obtain(sounds, links, () =>
    [...links.byKey]
      .filter(([key]) => key.length > 2 && wordList(links.language)!.has(key))
      .map(([key, senses]): [string, string, Sense[]] => [key, soundOf(key), [...senses.keys()]]),
  );
}

/** The words, given commonest first, that sound like a relative's, once their endings are exchanged. */
export function cognates(language: LanguageCode, links: AllLinks, keys: string[]): Signal {
  const clues = new Map<string, Clue[]>();
  const relatives = RELATIVES[language] ?? [];
  // Vowels change most, so words meet without those of their stems.
  const outline = (sound: string): string => sound.slice(0, -2).replace(/[aeiou]/g, '*') + sound.slice(-2);
  const listed = new Map<string, [string, string][]>();
  for (const key of relatives.length > 0 ? keys : []) {
    const sound = soundOf(key);
    const alike = obtain(listed, outline(sound), () => []);
    // A rarer word of the same sound is mostly a misspelling.
    if (!alike.some(([, other]) => other === sound)) alike.push([key, sound]);
  }
  for (const relative of relatives) {
    const endings = learnEndings(links[relative], links[language]);
    for (const [theirs, sound] of soundsOf(links[relative])) {
      for (let cut = 0; cut <= LONGEST_ENDING && (cut === 0 || sound.length - cut >= SHORTEST_STEM); cut++) {
        const stem = sound.slice(0, sound.length - cut);
        for (const [ending, share] of endings.get(sound.slice(stem.length)) ?? []) {
          const expected = stem + ending;
          for (const [key, found] of listed.get(outline(expected)) ?? []) {
            const changes = [...found].filter((letter, place) => letter !== expected[place]).length;
            if (changes > found.length / 5) continue;
            const strength = share ** 0.3 * 0.5 ** changes * Math.min(1, found.length / 8);
            append(clues, key, { language: relative, key: theirs, strength });
          }
        }
      }
    }
  }
  return { source: WORDFREQ, clues };
}

/** What becomes of each of a relative's endings, and how often, in the cognates that the lexicon already has. */
function learnEndings(relative: Links, own: Links): Map<string, [string, number][]> {
  const bySense = new Map<Sense, string[]>();
  for (const [, sound, senses] of soundsOf(own)) for (const sense of senses) append(bySense, sense, sound);
  const counts = new Map<string, number>();
  const chances = new Map<string, number>();
  const count = (tally: Map<string, number>, item: string): unknown => tally.set(item, (tally.get(item) ?? 0) + 1);
  for (const [, theirs, senses] of soundsOf(relative)) {
    for (const ours of new Set(senses.flatMap((sense) => bySense.get(sense) ?? []))) {
      let stem = 0;
      while (stem < theirs.length && theirs[stem] === ours[stem]) stem++;
      if (stem < SHORTEST_STEM || Math.max(theirs.length, ours.length) - stem > LONGEST_ENDING) continue;
      count(counts, `${theirs.slice(stem)}>${ours.slice(stem)}`);
      for (let cut = 0; cut <= LONGEST_ENDING; cut++) count(chances, theirs.slice(theirs.length - cut));
    }
  }
  const endings = new Map<string, [string, number][]>();
  for (const [rule, pairs] of counts) {
    const [from, to] = rule.split('>') as [string, string];
    const share = pairs / chances.get(from)!;
    if (pairs >= LEAST_PAIRS && share >= LEAST_SHARE) append(endings, from, [to, share]);
  }
  return endings;
}
