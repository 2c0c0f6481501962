import { resultOf } from '../../support/results.ts';

/** A backend whose jobs end when the test says. */
export function memoryBackend() {
  const [jobs, batches, outcomes] = [new Map(), new Map(), new Map()];
  const backend = {
    finishAfterReads: Infinity,
    concepts: undefined,
    finish: (id, fields = {}) =>
      Object.assign(jobs.get(id), { status: 'done', result: resultOf(jobs.get(id).concept.seeds) }, fields),
    finishBatch(id, outcome = (index) => resultOf(['oak'], { id: String(index) })) {
      Object.assign(batches.get(id), { status: 'done', succeeded: batches.get(id).total });
      outcomes.set(id, outcome);
    },
    jobs,
    async startConcept(id, concept) {
      if (!jobs.has(id)) jobs.set(id, { id, status: 'running', concept, stage: 'translate', progress: { round: 0 } });
      return { ...jobs.get(id) };
    },
    async getConcept(id) {
      if (--backend.finishAfterReads === 0) backend.finish(id);
      return jobs.get(id);
    },
    cancelConcept: async (id) => jobs.get(id) && Object.assign(jobs.get(id), { status: 'cancelled' }),
    async startBatch(id, digest, concepts) {
      backend.concepts = concepts;
      if (!batches.has(id))
        batches.set(id, { id, digest, status: 'running', total: concepts.length, succeeded: 0, failed: 0 });
      return batches.get(id);
    },
    getBatch: async (id) => batches.get(id),
    batchOutcomes: async (id, start, end) =>
      Array.from({ length: end - start }, (_, at) => outcomes.get(id)(start + at)),
  };
  return backend;
}
