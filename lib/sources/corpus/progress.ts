export type CorpusProgress =
  /** Another process is changing the language's corpora. */
  | { stage: 'waiting' }
  /** In bytes. The total is unknown for a pipe. */
  | { stage: 'downloading' | 'reading' | 'indexing'; done: number; total?: number };

export interface Watch {
  onProgress?: (progress: CorpusProgress) => void;
  signal?: AbortSignal;
}
