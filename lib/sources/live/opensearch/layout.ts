import type { Credit } from '../../../common/credit.ts';
import { InputError, quote } from '../../../common/errors.ts';
import type { OpenSearchOptions } from '../../options.ts';
import type { Passage } from './passages.ts';

/** The version of what `corpus add` puts in an index. */
export const FORMAT = 2;

/** Besides documents, a loaded index holds an entry for each list and for each corpus, with these fields. */
export const OWN = {
  /** A list's words, folded as the local index folds them. */
  list: 'wordkin_list',
  /** From version 2 on, with its place, as `withPlace` writes it. */
  sentence: 'wordkin_sentence',
  kind: 'wordkin_kind',
  /** The order in which lists are sampled. */
  order: 'wordkin_order',
  format: 'wordkin_format',
  corpus: 'wordkin_corpus',
} as const;

/** Longer lists are sampled before pairs, and those before definitions. */
export const KIND_ORDER: Record<Passage['kind'], number> = { list: 0, pair: 1, subject: 2, predicate: 2 };

export interface CorpusEntry {
  credit: Credit;
  bytes: number;
}

export interface Fields {
  text: string;
  language: string;
}

export function fieldsOf({ textField, languageField }: OpenSearchOptions): Fields {
  return { text: textField || 'text', language: languageField || 'language' };
}

export function checkFormat(format: number, index: string): void {
  if (format > FORMAT) {
    throw new InputError('newer-format', `The index ${quote(index)} is from a newer wordkin. Upgrade to read it.`);
  }
}

export function indexDefinition(fields: Fields): object {
  return {
    settings: {
      analysis: {
        // The standard tokenizer would keep "l'orange" whole.
        char_filter: { word_ends: { type: 'mapping', mappings: ["'=>\\u0020", '’=>\\u0020', '_=>\\u0020'] } },
        analyzer: { wordkin: { tokenizer: 'standard', char_filter: ['word_ends'], filter: ['lowercase'] } },
      },
    },
    mappings: {
      _meta: { wordkin: { format: FORMAT, ...fields } },
      properties: {
        [fields.text]: { type: 'text', analyzer: 'wordkin' },
        [fields.language]: { type: 'keyword' },
        [OWN.list]: { type: 'text', analyzer: 'whitespace', norms: false },
        // Column storage is read much faster than `_source`, and a concept reads tens of thousands.
        [OWN.sentence]: { type: 'keyword', index: false },
        [OWN.kind]: { type: 'keyword' },
        [OWN.order]: { type: 'integer', index: false },
        [OWN.format]: { type: 'integer' },
        [OWN.corpus]: { type: 'object', enabled: false },
      },
    },
  };
}
