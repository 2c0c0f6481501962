// Written by training/lists/fit.ts.
import type { ListModel } from './model.ts';

// biome-ignore format: a line for each regression
export const WEIGHTS: ListModel = {
  first: {"otherPart":-0.994,"seedEnding":1.53,"otherLength":-0.766,"seedFamiliarity":-1.66,"familiar":0.264,"phrase":-0.437,"unconfirmed":-1.59,"likeAllSeeds":1.39,"likeAnySeed":0.0606,"likeOneSeed":0.243,"likeBarred":-0.326,"sameCues":0.538,"seedLabel":1.95,"seedCase":-0.945,"frequency":-0.524,"itemRate":-0.139,"listLength":-0.564},
  probed: {"otherPart":-0.79,"seedEnding":0.945,"otherLength":-0.72,"seedFamiliarity":-0.906,"familiar":0.271,"phrase":-0.36,"unconfirmed":-1.32,"likeAllSeeds":0.655,"likeAnySeed":0.486,"likeOneSeed":-0.584,"likeBarred":0.331,"sameCues":0.208,"seedLabel":1.03,"seedCase":-0.415,"frequency":-0.653,"itemRate":-1.05,"listLength":-1.13,"seen":0.051,"mass":-0.674,"purity":0.696,"bestList":0.383,"besideSeed":0.428,"allSeedsMet":0.547,"adjacent":0.357,"typical":1.9,"typicalOfSeeds":-0.337,"labelled":0.538,"cut":-0.549,"otherCase":-0.332,"otherNumber":-1.16,"otherFamiliarity":-0.766,"sharedEnding":0.278,"isLabel":-1.58,"memberNeighbours":-0.898,"likeOthers":-0.531},
  unprobed: {"otherPart":-1.36,"seedEnding":1.32,"otherLength":-0.971,"seedFamiliarity":-0.979,"familiar":-1.65,"phrase":-0.191,"unconfirmed":-1.14,"seen":0.495,"mass":-0.807,"purity":0.997,"bestList":0.155,"besideSeed":-0.0651,"allSeedsMet":0.691,"adjacent":0.137,"typical":1.23,"typicalOfSeeds":0.286,"labelled":0.834,"cut":-0.851,"otherCase":-1.63,"otherNumber":-0.664,"otherFamiliarity":-1.49,"sharedEnding":0.82,"isLabel":-1.11},
  belief: {"base":3.07,"behind":0.596,"place":-0.822},
  probedOdds: {"base":1.9,"score":0.593,"behind":0.246,"place":-0.186,"strength":0.567,"seedsListed":1.57,"seedsTakePart":0.473,"seedCount":0.321,"probedTerms":0.574,"capitals":0.309,"embedded":0.687},
  unprobedOdds: {"base":2.89,"score":0.598,"behind":0.0854,"place":-0.296,"strength":0.573,"seedsListed":1.28,"seedsTakePart":1.13,"seedCount":0.0216,"probedTerms":-0.128,"capitals":0.273,"embedded":0.577},
};
