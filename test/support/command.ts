import { execFile } from 'node:child_process';

/** Runs the command in a process of its own. */
export function runCommand(
  home: string,
  ...argv: string[]
): Promise<{ status: unknown; stdout: string; stderr: string }> {
  const env = { ...process.env, WORDKIN_HOME: home };
  return new Promise((resolve) => {
    execFile(process.execPath, ['lib/app/cli/main.ts', ...argv], { env }, (error, stdout, stderr) =>
      resolve({ status: error?.code ?? 0, stdout, stderr }),
    );
  });
}
