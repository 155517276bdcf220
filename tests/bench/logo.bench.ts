import { spawnSync } from 'node:child_process';
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { CLI } from '../support/cli';
import { dataPath, readData } from '../support/data';
import { median, repeated, round } from './measure';

/**
 * Seconds for Debian's UCBLogo 6.2.2 and for a text-only build of 6.2.5, measured on one machine.
 * Debian's polls its window on every call, so its times are scaled down by these.
 */
const REFERENCE = {
  fib: [7.5, 1.53],
  loop: [1.69, 1.47],
  lists: [4.68, 1.68],
  words: [11.6, 1.32],
  sieve: [5.17, 1.55],
  templates: [4.84, 1.24],
  fractal: [21.25, 2.25],
  tail: [7.97, 1.04],
};

const geometricMean = (values) =>
  Math.exp(values.reduce((all, value) => all + Math.log(value), 0) / values.length);

/** A command's processor time, with that of its children. */
function processorSeconds(command, cwd) {
  const { stderr } = spawnSync(
    'bash',
    ['-c', 'TIMEFORMAT="%U %S"; time "$@" >ours.txt', '-', ...command],
    { cwd, encoding: 'utf8' },
  );
  return stderr
    .trim()
    .split('\n')
    .at(-1)
    .split(' ')
    .reduce((all, part) => all + Number(part), 0);
}

export default function logo() {
  const folder = mkdtempSync(join(tmpdir(), 'logo-bench-'));
  const run = (program, expected) => {
    writeFileSync(join(folder, 'ours.logo'), program);
    writeFileSync(join(folder, 'peer.logo'), `dribble "peer.txt\n${program}\nnodribble\nbye\n`);
    const ours = median(
      repeated(7, () => processorSeconds([process.execPath, CLI, 'logo', 'ours.logo'], folder)),
    );
    const ourOutput = readFileSync(join(folder, 'ours.txt'), 'utf8');
    const peer = processorSeconds(['xvfb-run', '-a', 'ucblogo', 'peer.logo'], folder);
    const peerOutput = readFileSync(join(folder, 'peer.txt'), 'utf8');
    if (ourOutput !== expected || !peerOutput.includes(expected))
      throw new Error(`Expected ${expected}, got ${ourOutput} and ${peerOutput}`);
    return { ours, peer };
  };
  const startUp = run('', '');
  // Programs with no text-only figure are scaled by the mean of those that have one.
  const usualScale = geometricMean(
    Object.values(REFERENCE).map(([debian, textOnly]) => textOnly / debian),
  );
  const rows = {};
  for (const file of readdirSync(dataPath('logo/bench')).filter((name) => name.endsWith('.logo'))) {
    const name = file.replace('.logo', '');
    const times = run(readData('logo/bench', file), readData('logo/bench', `${name}.out`));
    const [ours, debian] = [times.ours - startUp.ours, times.peer - startUp.peer];
    const textOnly =
      debian * (REFERENCE[name] ? REFERENCE[name][1] / REFERENCE[name][0] : usualScale);
    rows[name] = {
      'ours, s': round(ours),
      "Debian's, s": round(debian),
      'text-only, s': round(textOnly),
      ratio: round(textOnly / ours),
    };
  }
  rmSync(folder, { recursive: true });
  console.table(rows);
  console.log(
    `Geometric mean of the eight with a reference: ${round(geometricMean(Object.keys(REFERENCE).map((name) => rows[name].ratio)))}`,
  );
}
