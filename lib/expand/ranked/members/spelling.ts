import { hasCapital } from '../../../text/characters.ts';
import { type LanguageCode, languageOf } from '../../../text/language.ts';
import { mean } from '../../model/statistics.ts';
import type { Context } from '../context.ts';

const ENDING = 4;
const MOST_SEEDS = 25;

export function endingOf(term: string, language: LanguageCode): string {
  const { unspaced, headFirst } = languageOf(language);
  return (headFirst && term.includes(' ') ? term.split(' ')[0]! : term.slice(unspaced ? -1 : -ENDING)).toLowerCase();
}

/** Members tend to be written alike: "-itis", "…steuer", 色, or the same first word where the noun comes first. */
export function spellingFeatures(
  given: string[],
  surest: string[],
  context: Context,
): (term: string, frequency: number) => Record<string, number> {
  const { to } = context;
  const seeds = given.slice(0, MOST_SEEDS).map((term) => term.toLowerCase());
  const [seedEndings, endings] = [seeds, surest].map((terms) => terms.map((term) => endingOf(term, to))) as [
    string[],
    string[],
  ];
  const usual = mean(given.slice(0, MOST_SEEDS).map((seed) => context.frequencyOf(seed)));
  const capitals = mean(given.map((seed) => Number(hasCapital(seed))));
  const spaces = mean(seeds.map((seed) => seed.split(' ').length));
  return (term, frequency) => {
    const [lower, ending] = [term.toLowerCase(), endingOf(term, to)];
    return {
      frequencyGap: frequency - usual,
      capitalGap: Number(hasCapital(term)) - capitals,
      spacesGap: term.split(' ').length - spaces,
      seedEnding: seedEndings.filter((other) => other === ending).length / seeds.length,
      sharedEnding: endings.filter((other) => other === ending).length - Number(surest.includes(term)),
      holdsSeed: Number(seeds.some((seed) => lower.includes(seed))),
      insideSeed: Number(seeds.some((seed) => seed.includes(lower))),
      insideOthers: surest.filter((other) => other !== term && other.toLowerCase().includes(lower)).length,
    };
  };
}
