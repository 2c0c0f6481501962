// The default method on the training concepts that the fit does not see: on the embedded data, and with the corpora in WORDKIN_HOME.
import { openWordkin } from '../lib/app/wordkin.ts';
import { measureHeldOut } from '../training/ranker/measure.ts';
import { MAIN_DIRECTIONS } from '../training/ranker/trials.ts';
import { heading, row, scratchFolder, scratchHome } from './report.ts';

const FIGURES = ['first20', 'core', 'seeds', 'sure', 'sureTerms', 'calibration', 'precision', 'right'] as const;

for (const [name, home] of [
  ['Embedded data', scratchFolder()],
  ['With corpora', scratchHome()],
] as const) {
  const wordkin = await openWordkin({ home });
  heading(name, ...FIGURES);
  for (const [from, to] of MAIN_DIRECTIONS) {
    const figures = await measureHeldOut(wordkin, from, to);
    row(`${from} → ${to}`, ...FIGURES.map((figure) => figures[figure].toFixed(1)));
  }
  wordkin.close();
}
