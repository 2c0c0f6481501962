import * as v from 'valibot';
import { InputError } from '../../common/errors.ts';
import { LIMITS } from '../../common/limits.ts';
import type { Failure, Result } from '../../concept/result.ts';
import { ConceptSchema } from '../../concept/schema.ts';
import type { Backend, BatchJob } from './backend.ts';
import { DOWNLOAD_FIELDS, download } from './download.ts';
import {
  accepted,
  awaitEnd,
  digest,
  findJob,
  IDEMPOTENCY_HEADER,
  keyReused,
  newJobId,
  requireDone,
  WAIT_HEADER,
} from './jobs.ts';
import { type Route, route } from './route.ts';
import { BatchPageSchema } from './schemas.ts';

/** A batch as the API shows it: once it is done, with a page of its outcomes. */
export interface BatchPage extends Omit<BatchJob, 'digest'> {
  results?: (Result | Failure)[];
  next?: number;
}

const PAGE = { usual: 100, most: 1000, bytes: 4 * 2 ** 20 };

const BatchSchema = v.strictObject({
  concepts: v.pipe(
    v.array(v.unknown()),
    v.description(
      'Concepts, as for POST /concepts. The other fields fill in what they leave out. A bad one fails alone.',
    ),
  ),
  ...v.partial(v.pick(ConceptSchema, ['from', 'to', 'pos', 'inCorpus', 'llm', 'method', 'evidence', 'top'])).entries,
});
export type BatchInput = v.InferInput<typeof BatchSchema>;

const wholeNumber = (least: number, most: number) =>
  v.optional(v.pipe(v.string(), v.regex(/^\d+$/), v.transform(Number), v.minValue(least), v.maxValue(most)));

export function batchRoutes(backend: Backend): Route[] {
  const read = (id: string) => backend.getBatch(id);
  const page = async ({ digest: _, ...batch }: BatchJob, offset = 0, limit = PAGE.usual): Promise<BatchPage> => {
    if (batch.status !== 'done') return batch;
    const results = firstBytes(await backend.batchOutcomes(batch.id, offset, Math.min(offset + limit, batch.total)));
    const next = offset + results.length;
    return { ...batch, results, ...(next < batch.total && { next }) };
  };
  return [
    route({
      method: 'post',
      path: '/batches',
      name: 'startBatch',
      summary: 'Start expanding many concepts',
      body: { subject: 'batch', schema: BatchSchema },
      headers: { ...IDEMPOTENCY_HEADER, ...WAIT_HEADER },
      responses: {
        200: { description: 'The batch ended within the wait.', schema: BatchPageSchema },
        202: { description: 'The batch is running. `Location` says where to ask after it.', schema: BatchPageSchema },
      },
      async handle(context, { body }) {
        const concepts = conceptsOf(body);
        const hash = digest(concepts);
        const batch = await backend.startBatch(newJobId(context, 'batch'), hash, concepts);
        if (batch.digest !== hash) throw keyReused();
        return accepted(context, '/batches', await page(await awaitEnd(context, batch, read)));
      },
    }),
    route({
      method: 'get',
      path: '/batches/{id}',
      name: 'getBatch',
      summary: "Read a batch's progress and, once it is done, its results in order",
      query: v.object({
        offset: wholeNumber(0, LIMITS.batchConcepts),
        limit: wholeNumber(1, PAGE.most),
        ...DOWNLOAD_FIELDS,
      }),
      headers: WAIT_HEADER,
      responses: {
        200: { description: 'The batch, or with `format` its results as a file.', schema: BatchPageSchema },
      },
      async handle(context, { query: { offset = 0, limit, format, field } }) {
        const batch = await awaitEnd(context, await findJob(context, read), read);
        if (!format) return context.json(await page(batch, offset, limit));
        requireDone(batch);
        // A file cannot say that it was cut short, so it is never cut unasked.
        if (!limit && batch.total - offset > PAGE.most) {
          throw new InputError('limit', `A file holds at most ${PAGE.most} concepts: ask with offset and limit.`);
        }
        const end = Math.min(offset + (limit ?? PAGE.most), batch.total);
        return download(context, format, await backend.batchOutcomes(batch.id, offset, end), { field });
      },
    }),
  ];
}

function conceptsOf({ concepts, ...shared }: BatchInput): unknown[] {
  if (concepts.length === 0) throw new InputError('no-concepts', 'The batch has no concepts.');
  if (concepts.length > LIMITS.batchConcepts) {
    throw new InputError('limit', `${concepts.length} concepts are over the limit of ${LIMITS.batchConcepts}.`);
  }
  return concepts.map((concept) => (concept?.constructor === Object ? { ...shared, ...concept } : concept));
}

/** As many as fit a page, and at least one. */
function firstBytes<Item>(items: Item[]): Item[] {
  let bytes = 0;
  const over = items.findIndex((item) => {
    bytes += Buffer.byteLength(JSON.stringify(item));
    return bytes > PAGE.bytes;
  });
  return over === -1 ? items : items.slice(0, Math.max(over, 1));
}
