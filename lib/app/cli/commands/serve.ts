import type { Command } from 'commander';
import type { NamedSources } from '../../server/thread.ts';
import { collect, wholeNumber } from '../concept-options.ts';
import { addSourceOptions, type SourceFlags, sourceOptions } from '../source-options.ts';

interface Flags extends SourceFlags {
  port: number;
  host: string;
  allowHost?: string[];
  threads?: number;
}

export function register(program: Command): void {
  const command = program
    .command('serve')
    .description('serve the HTTP API, and a page for reviewing lists')
    .option('--port <n>', 'the port; 0 takes any that is free', wholeNumber(0, 65_535), 8009)
    .option('--host <address>', 'the address to listen on; any but loopback needs WORDKIN_TOKEN', '127.0.0.1')
    .option('--allow-host <name>', 'another name for the server, as behind a proxy; may be repeated', collect)
    .option('--threads <n>', 'how many concepts run at once; 2 by default', wholeNumber(1, 64));
  addSourceOptions(command).action(async (flags: Flags) => {
    const { startServer } = await import('../../server/server.ts');
    const { port, host, threads, allowHost: allowedHosts } = flags;
    const token = process.env.WORDKIN_TOKEN?.trim() || undefined;
    const sources = sourceOptions(flags) as NamedSources;
    const { url } = await startServer({ port, host, threads, allowedHosts, token, sources });
    console.log(`wordkin is at ${url}/`);
    console.error(`The API is described at ${url}/openapi.json. Ctrl+C stops the server.`);
  });
}
