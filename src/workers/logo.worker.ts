import { expose, type Endpoint } from 'comlink';
import { drawingOf, type Drawing } from '../core/logo/export/drawing';
import { isFlat, svgOf } from '../core/logo/export/svg';
import { boundsOf } from '../core/logo/live/bounds';
import { Session, type Report } from '../core/logo/live/session';
import { freshSeed } from '../core/race/seed';

/** Messages such as Stop are heard between slices of work. */
const SLICE_MS = 16;
const LONGEST_REST_MS = 30;

const newSession = (): Session => new Session(freshSeed(), () => performance.now());
let session = newSession();

const api = {
  wipe: (): void => void (session = newSession()),
  /** Learns a text's procedures. One that is half typed is left for Run to complain of. */
  learn(text: string, source: string): void {
    if (session.machine.isRunning) return;
    session.machine.load(text, source, { run: false });
    session.machine.fault = null;
  },
  start: (text: string, source: string): void => session.machine.load(text, source),
  stop: (): void => session.machine.stop(),
  step: (): void => session.step(),
  setPace(speed: number, isPaused: boolean): void {
    session.speed = speed;
    session.isPaused = isPaused;
  },
  pressKey: (key: string): void => session.pressKey(key),
  enterLine: (line: string): void => void session.machine.lines.push(line),

  /** The page asks again when it has dealt with a report, so it can never fall behind. */
  async nextReport(): Promise<Report> {
    // The page discards a report that it asked for before a wipe, so that one must not be the new world's first.
    const asked = session;
    const rest = asked.work(0.01);
    if (rest > 0)
      await new Promise((resolve) =>
        setTimeout(resolve, Math.min(LONGEST_REST_MS, Math.ceil(rest))),
      );
    if (asked === session) asked.work(SLICE_MS);
    return asked.report();
  },

  drawing: (): Drawing => drawingOf(session.machine.world),
  bounds: (): ReturnType<typeof boundsOf> => boundsOf(api.drawing()),
  /** Null if the drawing is not flat. */
  svg(): string | null {
    const drawing = api.drawing();
    return isFlat(drawing) ? svgOf(drawing) : null;
  },
};

export type LogoApi = typeof api;
expose(api, self as Endpoint);
