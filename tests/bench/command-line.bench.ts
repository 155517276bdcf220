import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { CLI } from '../support/cli';
import { dataPath, readData } from '../support/data';
import { HARD_RULES } from './hard-rules';
import { round, timeCommand } from './measure';

/** Until the server prints its address. */
async function timeServing() {
  const began = performance.now();
  const server = spawn(process.execPath, [CLI, '--port', '0']);
  await once(server.stdout, 'data');
  server.kill();
  return performance.now() - began;
}

export default async function commandLine() {
  const folder = mkdtempSync(join(tmpdir(), 'slow-and-steady-'));
  const file = (name, text) => {
    writeFileSync(join(folder, name), text);
    return join(folder, name);
  };
  const long = dataPath('races/mountain-2000.json');
  const endless = file('endless.json', JSON.stringify(HARD_RULES['six unlike, backward']));
  const table = readData('tables/name-once.txt');
  const handout = file('handout.txt', table + 'Each animal rolls its own die.\n'.repeat(1900));
  const commands = {
    '--version': ['--version'],
    race: ['race', '--seed', '1'],
    'race, 2,000 long': ['race', long, '--seed', '1'],
    'race, six racers for 100,000 ticks': ['race', endless, '--seed', '1'],
    'the same as JSON': ['race', endless, '--seed', '1', '--json'],
    odds: ['odds'],
    'odds, 2,000 long': ['odds', long],
    'simulate 1,000': ['simulate', '--races', '1e3'],
    'simulate 1,000,000': ['simulate', '--races', '1e6'],
    'simulate 10,000,000': ['simulate', '--races', '1e7'],
    'simulate 100,000 as CSV': ['simulate', '--races', '1e5', '--csv'],
    'simulate 1,000,000 as CSV': ['simulate', '--races', '1e6', '--csv'],
    'rules, from a table': ['rules', dataPath('tables/name-once.txt')],
    'rules, from 1,900 lines': ['rules', handout],
    'logo, one line': ['logo', file('one.logo', 'print 1')],
  };
  const rows = { serve: { ms: round(await timeServing()) } };
  for (const [name, args] of Object.entries(commands))
    rows[name] = { ms: round(timeCommand(args)) };
  console.table(rows);
  rmSync(folder, { recursive: true });
}
