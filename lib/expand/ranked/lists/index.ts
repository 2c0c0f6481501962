export { analyseLists, type ListAnalysis } from './analysis.ts';
export { exampleOf, listedWith, patternsOf } from './evidence.ts';
export { LIST_FEATURES, type ListedTerm, type ListFeature, listedTerms, listFeaturesOf } from './features.ts';
export type { ListGraph, Node } from './list-graph.ts';
export { nextProbes, seedProbes } from './probes.ts';
export { type Extraction, type LanguageSearch, type Window, withExtractions } from './search.ts';
export type { SettledSeed } from './settle-seeds.ts';
export { type Spelling, spellingOf } from './spelling.ts';
