// Written by training/lists/fit.ts.
// biome-ignore-all lint/suspicious/noApproximativeNumericConstant: the numbers are fitted
import type { ListModel } from './model.ts';

// biome-ignore format: a line for each regression
export const WEIGHTS: ListModel = {
  first: {"otherPart":-1.16,"seedEnding":1.9,"otherLength":-0.589,"seedFamiliarity":-1.62,"familiar":0.262,"phrase":-0.289,"unconfirmed":-1.78,"likeAllSeeds":1.18,"likeAnySeed":0.219,"likeOneSeed":0.13,"likeBarred":0,"sameCues":0.558,"seedLabel":2.07,"seedCase":-0.869,"frequency":-0.598,"itemRate":-0.41,"listLength":-0.498},
  probed: {"otherPart":-1.02,"seedEnding":1.01,"otherLength":-0.605,"seedFamiliarity":-0.717,"familiar":0.239,"phrase":-0.234,"unconfirmed":-1.76,"likeAllSeeds":0.428,"likeAnySeed":0.471,"likeOneSeed":-0.461,"likeBarred":0,"sameCues":0.252,"seedLabel":0.995,"seedCase":-0.394,"frequency":-0.596,"itemRate":-1.16,"listLength":-0.897,"seen":-0.12,"mass":-0.317,"purity":0.483,"bestList":0.198,"besideSeed":0.219,"allSeedsMet":0.411,"withAllSeeds":0.257,"adjacent":0.333,"typical":1.63,"typicalOfSeeds":-0.212,"labelled":0.761,"cut":-0.524,"otherCase":-0.381,"otherNumber":-0.943,"otherFamiliarity":-1.08,"sharedEnding":0.606,"isLabel":-1.06,"memberNeighbours":-0.776,"likeOthers":-0.321},
  unprobed: {"otherPart":-1.77,"seedEnding":1.29,"otherLength":-0.844,"seedFamiliarity":-1.1,"familiar":-2,"phrase":-0.15,"unconfirmed":-1.49,"seen":0.55,"mass":-0.737,"purity":0.973,"bestList":0.0566,"besideSeed":-0.289,"allSeedsMet":0.439,"withAllSeeds":0.132,"adjacent":0.134,"typical":1.31,"typicalOfSeeds":0.435,"labelled":0.829,"cut":-0.81,"otherCase":-1.54,"otherNumber":-0.657,"otherFamiliarity":-1.51,"sharedEnding":1.07,"isLabel":-0.947},
  belief: {"base":3.53,"behind":0.55,"place":-0.847},
  probedOdds: {"base":2.64,"score":0.55,"behind":0.201,"place":-0.318,"strength":0.693,"seedsListed":1.64,"seedsTakePart":0.251,"seedCount":0.239,"probedTerms":0.512,"capitals":0.272,"embedded":0.233},
  unprobedOdds: {"base":5.09,"score":0.599,"behind":0.0387,"place":-0.375,"strength":0.584,"seedsListed":1.09,"seedsTakePart":0.675,"seedCount":0.0798,"probedTerms":-0.195,"capitals":0.32,"embedded":-0.319},
};
