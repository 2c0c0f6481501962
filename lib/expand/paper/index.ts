import type { Method } from '../types.ts';
import { chooseSenses, type PaperState } from './choose-senses.ts';
import { count } from './count.ts';
import { type Extraction, extract } from './extract.ts';
import { merge } from './merge.ts';
import { mine } from './mine.ts';
import { partition, type Window } from './partition.ts';

/** Davidov and Rappoport's method (2009), as published. */
export const paper: Method<PaperState, Window, Extraction> = { count, chooseSenses, mine, partition, extract, merge };
