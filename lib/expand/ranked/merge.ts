import type { Lexicon } from '../../lexicon/types.ts';
import type { Findings, Job } from '../types.ts';
import { findings } from './combine/findings.ts';
import { addProbes, LAST_ROUND } from './probes.ts';
import { leadsOf, readTrack } from './rank/reading.ts';
import type { Extraction, RankedState, Track } from './state.ts';

/** Ranks all the lists found so far, and either probes the best leads or stops. */
export function merge(
  job: Job<RankedState>,
  extractions: Extraction[],
  lexicon: Lexicon,
): { state: RankedState } | { findings: Findings } {
  const readings = job.state.tracks.map((track) => {
    const found = extractions.filter(({ language }) => language === track.language).flatMap(({ samples }) => samples);
    return readTrack({ ...track, samples: [...track.samples, ...found] }, lexicon);
  });
  if (job.rounds < LAST_ROUND) {
    const tracks = readings.map((reading) =>
      addProbes(job, job.state.tracks, reading.track, (wanted) => leadsOf(reading, wanted, lexicon), lexicon),
    );
    if (tracks.some(hasOpenProbes)) return { state: { ...job.state, tracks } };
  }

  return { findings: findings(job, readings, lexicon) };
}

function hasOpenProbes({ probes }: Track): boolean {
  return probes.some(({ answered }) => !answered);
}
