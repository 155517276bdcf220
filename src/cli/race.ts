import { on } from 'node:events';
import { range } from '../core/numbers';
import { describeEnding, STARTING_CALL } from '../core/race/commentary';
import { runRace, turnsAt, type Race } from '../core/race/race';
import { freshSeed, parseSeed } from '../core/race/seed';
import { textTrack } from '../core/race/text-track';
import { loadRules } from './load-rules';
import { write } from './output';

export interface RaceOptions {
  seed?: string;
  step?: boolean;
  json?: boolean;
}

const QUIT_KEYS = new Set(['q', '\x03', '\x04', '\x1b']);

export async function race(source: string, options: RaceOptions): Promise<void> {
  const run = runRace(loadRules(source), parseSeed(options.seed ?? freshSeed()));
  if (options.json) return write(`${JSON.stringify(asJson(run))}\n`);

  const track = textTrack(run);
  const { name, start, finish } = run.rules;
  await write(`${name}, ${start} to ${finish}, seed ${run.seed}. ${track.key}\n`);
  if (options.step) await write('Press any key for the next tick, or q to stop.\n');
  await write(`${STARTING_CALL}\n`);
  const keys = options.step ? keyPresses() : null;
  try {
    for (let tick = 1; tick <= run.ticks; tick++) {
      const key = await keys?.next();
      if (key && !key.done && QUIT_KEYS.has(key.value)) return;
      await write(`${track.line(tick)}\n`);
    }
  } finally {
    await keys?.return();
  }
  const { headline, detail } = describeEnding(run);
  await write(`${headline} ${detail}\n`);
}

function asJson(run: Race): object {
  return {
    seed: run.seed,
    winner: run.winner === null ? null : run.rules.racers[run.winner].name,
    ticks: range(1, run.ticks).map((tick) =>
      turnsAt(run, tick).map(({ face, move, position }) => ({
        roll: face,
        move: move.name,
        position,
      })),
    ),
  };
}

/** Ends when the input does, and the race then runs on by itself. */
async function* keyPresses(): AsyncGenerator<string, void> {
  const { stdin } = process;
  if (stdin.isTTY) stdin.setRawMode(true);
  try {
    for await (const [chunk] of on(stdin.setEncoding('utf8'), 'data', { close: ['end'] })) {
      // An arrow key or a clicker sends several characters for one press.
      const text = String(chunk);
      yield* text.startsWith('\x1b') ? [text] : text.replaceAll('\r\n', '\n');
    }
  } finally {
    if (stdin.isTTY) stdin.setRawMode(false);
    stdin.destroy();
  }
}
