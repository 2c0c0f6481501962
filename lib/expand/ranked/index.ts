import type { Method } from '../types.ts';
import { chooseSenses } from './choose-senses.ts';
import { count } from './count.ts';
import { extract } from './extract.ts';
import type { Extraction, Window } from './lists/index.ts';
import { merge } from './merge.ts';
import { mine } from './mine.ts';
import { partition } from './partition.ts';
import type { RankedState } from './state.ts';

export const ranked: Method<RankedState, Window, Extraction> = { count, chooseSenses, mine, partition, extract, merge };
