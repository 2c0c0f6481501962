import { greatest } from './statistics.ts';
import type { Features } from './trees.ts';

/** Rivals are scored one by one, so each is told how far it lies below the best of them, for each `group.name`. */
export function addGaps(rivals: Features[], features: string[]): void {
  for (const feature of features) {
    const [group, name] = feature.split('.') as [string, string];
    const [gap, best] = [`${name}Gap`, greatest(rivals.map((rival) => rival[group]?.[name] ?? Number.NaN))];
    for (const { [group]: values } of rivals) if (values) values[gap] = values[name]! - best;
  }
}
