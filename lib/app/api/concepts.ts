import { isDeepStrictEqual } from 'node:util';
import * as v from 'valibot';
import { parseConcept } from '../../concept/concept.ts';
import { ConceptSchema } from '../../concept/schema.ts';
import type { Backend } from './backend.ts';
import { DOWNLOAD_FIELDS, download } from './download.ts';
import {
  accepted,
  awaitEnd,
  findJob,
  IDEMPOTENCY_HEADER,
  keyReused,
  newJobId,
  requireDone,
  WAIT_HEADER,
} from './jobs.ts';
import { type Route, route } from './route.ts';
import { ConceptJobSchema } from './schemas.ts';

export function conceptRoutes(backend: Backend): Route[] {
  const read = (id: string) => backend.getConcept(id);
  return [
    route({
      method: 'post',
      path: '/concepts',
      name: 'startConcept',
      summary: 'Start expanding a concept',
      body: { subject: 'concept', schema: ConceptSchema },
      headers: { ...IDEMPOTENCY_HEADER, ...WAIT_HEADER },
      responses: {
        200: { description: 'The concept was already known, or ended within the wait.', schema: ConceptJobSchema },
        202: { description: 'The job is running. `Location` says where to ask after it.', schema: ConceptJobSchema },
      },
      async handle(context, { body }) {
        const concept = parseConcept(body);
        const job = await backend.startConcept(newJobId(context, 'concept'), concept);
        if (!isDeepStrictEqual(job.concept, concept)) throw keyReused();
        return accepted(context, '/concepts', await awaitEnd(context, job, read));
      },
    }),
    route({
      method: 'get',
      path: '/concepts/{id}',
      name: 'getConcept',
      summary: "Read a job's stage, progress and result",
      query: v.object(DOWNLOAD_FIELDS),
      headers: WAIT_HEADER,
      responses: { 200: { description: 'The job, or with `format` its result as a file.', schema: ConceptJobSchema } },
      async handle(context, { query: { format, field } }) {
        const job = await awaitEnd(context, await findJob(context, read), read);
        if (!format) return context.json(job);
        requireDone(job);
        return download(context, format, [job.result!], { single: true, field });
      },
    }),
    route({
      method: 'delete',
      path: '/concepts/{id}',
      name: 'cancelConcept',
      summary: 'Cancel a job',
      responses: { 200: { description: 'The job: cancelled, unless it had already ended.', schema: ConceptJobSchema } },
      handle: async (context) => context.json(await findJob(context, (id) => backend.cancelConcept(id))),
    }),
  ];
}
