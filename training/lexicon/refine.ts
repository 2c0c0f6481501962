import { dropArticles } from './arabic.ts';
import type { AllLinks } from './links.ts';
import { dropRunTogether } from './romanian.ts';
import { doubtStrays } from './strays.ts';
import { markVulgar } from './vulgar.ts';
import type { Synset } from './wordnet.ts';

/** The steps that add, drop and mark links, and leave the senses and their numbers as they are. */
export function refineLinks(links: AllLinks, synsets: Synset[]): void {
  dropArticles(links.ar, synsets);
  dropRunTogether(links.ro);
  for (const each of Object.values(links)) doubtStrays(each, synsets);
  markVulgar(links, synsets);
}
