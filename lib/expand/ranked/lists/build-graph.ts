import type { FormReader } from '../../../sources/lists/forms.ts';
import { ABSENT, IdTable, idOf } from '../../../sources/lists/ids.ts';
import { HAS_HEAD, Records, WORD_BYTES } from '../../../sources/lists/records.ts';
import { type Columns, type Groups, ListGraph, type Mentions, type Terms } from './list-graph.ts';
import type { LanguageSearch, Probe } from './search.ts';
import { TermNumbers } from './term-numbers.ts';

const STANDING_WEIGHT = [0.6, 0.85, 1];

const NO_LABELS: readonly number[] = [];

export function buildGraph({ samples, probes }: LanguageSearch, reader: FormReader): ListGraph {
  const records = new Records(Buffer.concat(samples.map(({ lists }) => lists)));
  const members = probes.filter(({ label }) => !label);
  const builder = new GraphBuilder(records, members, reader);
  let record = 0;
  for (const { member, lists } of samples) {
    const sampledFor = member === null ? ABSENT : builder.numbers.byId.get(idOf(member));
    for (const end = record + lists.length; record < end; record = records.next(record))
      builder.add(record, sampledFor);
  }
  const { mentions, groups, cues, labels, labelIds, numbers } = builder;
  const terms = weighGroups(records, mentions, groups, numbers, members);
  return new ListGraph({ records, terms, mentions, groups, cues, labels, labelIds }, reader);
}

class GraphBuilder {
  readonly numbers: TermNumbers;
  readonly mentions: Mentions;
  readonly groups: Groups;
  readonly cues: Columns['cues'];
  readonly labels: Columns['labels'] = [];
  readonly labelIds: IdTable;
  readonly #records: Records;
  /** The groups by the sums of their terms' hashes. */
  readonly #groupNumbers: IdTable;

  constructor(records: Records, probes: Probe[], reader: FormReader) {
    const { lists, items, labels, cues } = records.totals();
    this.#records = records;
    this.labelIds = new IdTable(labels);
    this.#groupNumbers = new IdTable(lists);
    this.numbers = new TermNumbers(records, items, probes, reader);
    this.cues = { count: 0, byId: new IdTable(cues) };
    this.mentions = emptyMentions(items);
    this.groups = emptyGroups(lists, cues);
  }

  add(record: number, sampledFor: number): void {
    const records = this.#records;
    const { groups, mentions } = this;
    const start = groups.starts[groups.count]!;
    const end = this.#writeMentions(record, start);
    const firstLabel = records.firstLabel(record);
    const firstCue = records.firstCue(record);
    if (end - start < 2 && firstLabel === firstCue) return;

    const group = this.#groupNumbers.obtain(idOfSet(mentions.term, start, end), groups.count);
    if (group === groups.count) this.#open(record, end);
    else if (records.sentenceHash(groups.record[group]!) !== records.sentenceHash(record)) groups.sentences[group]!++;
    for (let word = firstLabel; word < firstCue; word += WORD_BYTES) {
      const label = this.labelIds.obtain(records.id(word), this.labels.length);
      if (label === this.labels.length) this.labels.push({ record, word });
      if (!groups.labels[group]!.includes(label)) groups.labels[group] = [...groups.labels[group]!, label];
    }
    const own = placeOf(sampledFor, mentions.term, groups.starts[group]!, groups.starts[group + 1]!);
    if (own !== ABSENT) mentions.own[own] = 1;
  }

  /** Writes a list's terms after the last group's, and gives where they end. They stay only if they open a group. */
  #writeMentions(record: number, start: number): number {
    const records = this.#records;
    const { mentions, numbers } = this;
    let end = start;
    for (let item = records.firstItem(record), last = records.firstLabel(record); item < last; item += WORD_BYTES) {
      let word = item;
      if (records.flags(item) & HAS_HEAD) {
        item += WORD_BYTES;
        if (!numbers.isTerm(word)) word = item;
      }
      const term = numbers.termOf(word);
      if (placeOf(term, mentions.term, start, end) !== ABSENT) continue;
      mentions.term[end] = term;
      mentions.word[end++] = word;
    }
    return end;
  }

  #open(record: number, end: number): void {
    const records = this.#records;
    const { groups, cues } = this;
    const group = groups.count++;
    let cueEnd = groups.cueStarts[group]!;
    for (let nth = 0; nth < records.cueCount(record); nth++) {
      const cue = cues.byId.obtain(records.cue(record, nth), cues.count);
      if (cue === cues.count) cues.count++;
      groups.cues[cueEnd++] = cue;
    }
    groups.starts[group + 1] = end;
    groups.cueStarts[group + 1] = cueEnd;
    groups.labels.push(NO_LABELS);
    groups.record[group] = record;
    groups.sentences[group] = 1;
  }
}

/** Gives each group and mention its weight, and each term its mentions. */
function weighGroups(
  records: Records,
  mentions: Mentions,
  groups: Groups,
  { count, byId }: TermNumbers,
  probes: Probe[],
): Terms {
  const total = groups.starts[groups.count]!;
  const [starts, byTerm] = [new Int32Array(count + 1), new Int32Array(total)];
  const [seen, sampled] = [new Float64Array(count), new Float64Array(count)];
  for (let mention = 0; mention < total; mention++) starts[mentions.term[mention]! + 1]!++;
  for (let term = 0; term < count; term++) starts[term + 1]! += starts[term]!;
  const next = starts.slice();

  for (let group = 0; group < groups.count; group++) {
    const start = groups.starts[group]!;
    const end = groups.starts[group + 1]!;
    const groupWeight = Math.sqrt(Math.sqrt(groups.sentences[group]!));
    groups.weight[group] = groupWeight;
    for (let mention = start; mention < end; mention++) {
      const term = mentions.term[mention]!;
      const weight = STANDING_WEIGHT[records.standing(mentions.word[mention]!)]!;
      mentions.group[mention] = group;
      mentions.weight[mention] = weight;
      byTerm[next[term]!++] = mention;
      seen[term]! += groupWeight * weight;
      if (mentions.own[mention]) sampled[term]! += groupWeight * weight;
      groups.size[group]! += weight;
    }
  }
  return { count, byId, probes, starts, mentions: byTerm, seen, sampled };
}

/** The same for the same terms in any order, and as wide as a key's id. */
function idOfSet(terms: Int32Array, start: number, end: number): number {
  let low = 0;
  let high = 0;
  for (let at = start; at < end; at++) {
    const spread = Math.imul(terms[at]! + 1, 0x9e3779b1);
    const mixed = Math.imul(spread ^ (spread >>> 15), 0x85ebca6b);
    low = (low + (mixed ^ (mixed >>> 13))) | 0;
    high = (high + Math.imul(mixed ^ (mixed >>> 16), 0xc2b2ae35)) | 0;
  }
  return (high >>> 11) * 2 ** 32 + (low >>> 0);
}

function placeOf(term: number, terms: Int32Array, start: number, end: number): number {
  for (let at = start; at < end; at++) if (terms[at] === term) return at;
  return ABSENT;
}

function emptyMentions(most: number): Mentions {
  return {
    term: new Int32Array(most),
    group: new Int32Array(most),
    word: new Int32Array(most),
    weight: new Float64Array(most),
    own: new Uint8Array(most),
  };
}

function emptyGroups(most: number, cues: number): Groups {
  return {
    count: 0,
    starts: new Int32Array(most + 1),
    cueStarts: new Int32Array(most + 1),
    cues: new Int32Array(cues),
    labels: [],
    record: new Int32Array(most),
    sentences: new Int32Array(most),
    weight: new Float64Array(most),
    size: new Float64Array(most),
  };
}
