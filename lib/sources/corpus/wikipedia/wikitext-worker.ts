import { parentPort } from 'node:worker_threads';
import { paragraphsOf } from './wikitext.ts';

parentPort!.on('message', (pages: string[]) => parentPort!.postMessage(pages.flatMap(paragraphsOf)));
