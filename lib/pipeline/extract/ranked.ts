import { findDefinitions } from '../../language/definitions.ts';
import { findLists } from '../../language/lists.ts';
import type { Lexicon } from '../../lexicon/types.ts';
import type { Extraction, Window } from '../ranked-state.ts';
import { formReader } from './forms.ts';
import { type Item, type ItemList, ItemReader } from './items.ts';
import { ListTableWriter } from './list-table.ts';

/** Finds the lists and definitions in a window's snippets. */
export function extract({ language, sought, samples, keepAll }: Window, lexicon: Lexicon): Extraction {
  const reader = formReader(lexicon, language);
  const itemReader = new ItemReader(reader, sought);
  const lists = new ListTableWriter();
  for (const { probe, label, forms, snippets } of samples) {
    const keys = new Set(forms.map((form) => reader.read(form).key));
    const isProbe = ({ form, head }: Item): boolean => keys.has(form.key) || (head !== null && keys.has(head.key));
    // Text with two scripts or optional vowels may spell the probe in ways that its stems would miss.
    const stems = forms.every((form) => /^[ -ɏ]+$/.test(form)) && !keepAll ? stemsOf(forms) : undefined;
    for (const sentence of snippets) {
      const near = ({ start, end }: { start: number; end: number }): boolean =>
        stems?.test(sentence.slice(start, end)) ?? true;
      const keep = (found: ItemList[], marked: boolean): void => {
        for (const list of found) {
          const { items, labels } = list;
          const own = !label && items.some(isProbe);
          const wanted = own || keepAll || (label && labels.some(({ key }) => key === probe));
          if (wanted) lists.add(list, sentence, marked, own ? probe : null);
        }
      };
      const found = findLists(sentence, reader.language);
      for (const list of found) if (found.length === 1 || near(list)) keep(itemReader.read(list), list.marked);
      for (const definition of findDefinitions(sentence, reader.language)) {
        if (near(definition)) keep(itemReader.readDefinition(definition), true);
      }
    }
  }
  return { language, lists: lists.table };
}

/** A quick test that spares reading a sentence's other lists. */
function stemsOf(forms: string[]): RegExp {
  return new RegExp([...new Set(forms.map((form) => /[\p{L}\d]{1,4}/u.exec(form)?.[0] ?? ''))].join('|'), 'i');
}
