import { isLive, type LookupName, type SearchName, type SourceOptions } from '../../lib/sources/options.ts';
import { setting } from '../aws/settings.ts';

export type ChosenSources = Omit<SourceOptions, 'search' | 'lookup'> & { search: SearchName[]; lookup: LookupName[] };

/** The deployment's settings choose the sources. No request has a say. */
export function chosenSources(): ChosenSources {
  return JSON.parse(setting('SOURCES'));
}

export function usesLiveSources(): boolean {
  return isLive(chosenSources());
}
