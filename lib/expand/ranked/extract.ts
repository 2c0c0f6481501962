import type { Lexicon } from '../../lexicon/types.ts';
import { formReader } from '../../sources/lists/forms.ts';
import { type FoundList, listReader } from '../../sources/lists/read-lists.ts';
import { RecordWriter } from '../../sources/lists/records.ts';
import { splitPlace } from '../../sources/search/places.ts';
import type { Extraction, Window } from './lists/index.ts';

/** Reads the lists and definitions in a window's snippets. */
export function extract({ language, samples, keepAll }: Window, lexicon: Lexicon): Extraction {
  const [{ read }, readLists] = [formReader(lexicon, language), listReader(lexicon, language)];
  const records = new RecordWriter();
  return {
    language,
    samples: samples.map(({ probe, label, forms, snippets }) => {
      const keys = new Set(forms.map((form) => read(form).key));
      const holdsProbe = ({ items, labels }: FoundList): boolean =>
        label
          ? labels.some(({ key }) => key === probe)
          : items.some(({ form, head }) => keys.has(form.key) || (head !== null && keys.has(head.key)));
      for (const { text, place } of snippets.map(splitPlace)) {
        for (const list of readLists(text)) if (keepAll || holdsProbe(list)) records.addPlaced(list, place);
      }
      return { member: label ? null : probe, lists: records.take() };
    }),
  };
}
