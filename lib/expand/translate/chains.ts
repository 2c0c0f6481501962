import { obtain } from '../../common/obtain.ts';
import type { LanguageCode } from '../../text/language.ts';
import { type Link, lookUpDirectly, pool, type Session } from './direct.ts';

/** A word's translations by the shortest way there is. */
export interface Chain extends Link {
  /** The languages between the word's and the translations', on the way to the best of them. */
  through: LanguageCode[];
}

/** Words carried as far as the last language of `through`. */
interface Start {
  through: LanguageCode[];
  links: Map<string, Link>;
}

/** The paper tries every language. Loading them all is slow, and the largest dictionaries hold nearly every chain. */
const PIVOTS: LanguageCode[] = ['en', 'fr', 'es', 'de', 'ru'];

/** Each link multiplies the words, so only a word's best translations are followed. */
const FOLLOWED = 4;

/** Translates directly, or else through one, then two other languages, keeping all the shortest chains (§3.1). */
export async function lookUp(
  words: string[],
  from: LanguageCode,
  to: LanguageCode,
  session: Session,
): Promise<Map<string, Chain>> {
  const found = new Map<string, Chain>();
  for (const [word, link] of await lookUpDirectly(words, from, to, session)) found.set(word, { ...link, through: [] });
  if (from === to) return found;

  const offline = { ...session, dictionaries: session.dictionaries.filter(({ live }) => !live) };
  const own = offline.dictionaries.flatMap(({ languages = [] }) => languages);
  const pivots = [...new Set([...PIVOTS, ...own])].filter((code) => code !== from && code !== to);
  const missing = (): string[] => words.filter((word) => !found.has(word));
  const finish = async (starts: Start[]): Promise<void> => {
    const chains = new Map<string, Chain[]>();
    for (const { through, links } of starts) {
      for (const [word, link] of await follow(links, through.at(-1)!, to, offline)) {
        obtain(chains, word, () => []).push({ ...link, through });
      }
    }
    for (const [word, ways] of chains) found.set(word, joinChains(ways));
  };

  const oneAway: Start[] = [];
  for (const pivot of pivots) {
    oneAway.push({ through: [pivot], links: await lookUpDirectly(missing(), from, pivot, offline) });
  }
  await finish(oneAway);

  const twoAway: Start[] = [];
  for (const { through, links } of oneAway) {
    const first = through[0]!;
    const open = new Map([...links].filter(([word]) => !found.has(word)));
    for (const second of pivots.filter((code) => code !== first)) {
      twoAway.push({ through: [first, second], links: await follow(open, first, second, offline) });
    }
  }
  await finish(twoAway);
  return found;
}

/** Carries each word's translations one language further. */
async function follow(
  links: Map<string, Link>,
  from: LanguageCode,
  to: LanguageCode,
  session: Session,
): Promise<Map<string, Link>> {
  const terms = [...links.values()].flatMap(({ offers }) => offers.slice(0, FOLLOWED).map(({ term }) => term));
  const onward = await lookUpDirectly([...new Set(terms)], from, to, session);
  const followed = new Map<string, Link>();
  for (const [word, link] of links) {
    const steps = link.offers.slice(0, FOLLOWED).flatMap(({ term, weight }) => {
      const step = onward.get(term);
      return step ? { ...step, offers: step.offers.map((offer) => ({ ...offer, weight: offer.weight * weight })) } : [];
    });
    if (steps.length === 0) continue;
    followed.set(word, {
      offers: pool(steps.flatMap(({ offers }) => offers)),
      dictionary: link.dictionary,
      credits: [link, ...steps].flatMap(({ credits }) => credits),
    });
  }
  return followed;
}

function joinChains(chains: Chain[]): Chain {
  const offers = pool(chains.flatMap((chain) => chain.offers));
  const best = chains.find((chain) => chain.offers.some(({ term }) => term === offers[0]!.term))!;
  return { ...best, offers, credits: chains.flatMap(({ credits }) => credits) };
}
