import type { Concept } from '../../lib/concept/concept.ts';
import { applyCorrections, correctionNotes } from '../../lib/sources/corrections/corrections.ts';
import { correctionFileName } from '../../lib/sources/corrections/files.ts';
import { findCorrections } from '../../lib/sources/corrections/store.ts';
import { conceptOf, type JobRecord, jobKey } from '../jobs/records.ts';
import { idOf, updateRunning } from '../jobs/runs.ts';
import type { Home } from './home.ts';

/** The job's concept with its uploaded corrections. The note that says so waits in the record for the result. */
export async function correctedConcept(record: JobRecord, home: Home): Promise<Concept> {
  const concept = await conceptOf(record);
  const own = `corrections/${correctionFileName(concept)}`;
  await home.fetch((path) => path === own);
  const saved = findCorrections(concept, { home: home.folder });
  if (saved) await updateRunning(jobKey(idOf(record.run)), record.run, { notes: correctionNotes(concept, saved) });
  return applyCorrections(concept, saved);
}
