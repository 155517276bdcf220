import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { onTestFinished } from 'vitest';

export const CLI = join(import.meta.dirname, '../../build/cli/main.js');

export function cli(args, input = '') {
  return spawnSync(process.execPath, [CLI, ...args], { encoding: 'utf8', input, maxBuffer: 1e8 });
}

export const cliJson = (args) => JSON.parse(cli([...args, '--json']).stdout);

export function scratchFile(name, content) {
  const folder = mkdtempSync(join(tmpdir(), 'slow-and-steady-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  writeFileSync(join(folder, name), content);
  return join(folder, name);
}
