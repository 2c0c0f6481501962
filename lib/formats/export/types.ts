import type { Failure, Result } from '../../concept/result.ts';
import type { LanguageTag } from '../../text/language.ts';

export type Outcome = Result | Failure;
export type Outcomes = Iterable<Outcome> | AsyncIterable<Outcome>;

export interface ExportOptions {
  /** `json`: write the one outcome as an object, and not in an array. */
  single?: boolean;
  /** `table`: add candidates, patterns, neighbours and sentences. */
  explain?: boolean;
  /** `lucene` and `opensearch`: the field to search. By default, the index's default fields. */
  field?: string;
  /** `xlsx`: the language columns, in order. Without them, every result is held until the last has come. */
  languages?: LanguageTag[];
  /** `csv`, `tsv` and `xlsx`: add `count` and `documents`. By default, when the outcomes are an array that has counts. */
  counts?: boolean;
  /** Told when the program that reads a format may refuse this much, or cannot take a term. */
  onNote?: (message: string) => void;
}

export type Writer = (outcomes: Outcomes, options: ExportOptions) => AsyncGenerator<string | Uint8Array>;
