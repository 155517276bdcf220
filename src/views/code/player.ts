// Python runs a program to its end at once, on a pretend clock. This plays back what it did, in time.
import { create } from 'zustand';
import { withPiece, type ConsolePiece } from '../../components/editor/console-text';
import { messageOf } from '../../core/input-error';
import {
  describeEnding,
  type Ending,
  type ProgramEvent,
  type Script,
} from '../../core/python/program';
import { Screen, secondsOf } from '../../core/python/screen';
import { freshSeed } from '../../core/race/seed';
import { withoutTerminalCodes } from '../../core/text';
import { LONGEST_FRAME_MS } from '../../store/race-clock';
import { TimedOut } from '../../workers/sandbox/sandbox';
import { freshPython } from './python';

const RUN_SECONDS = 20;
const WORK_A_FRAME_MS = 8;

export const PLAYBACK_SPEEDS = { 'Real time': 1, '10 times faster': 10, Instant: Infinity };

interface PlayerState {
  readonly status: 'idle' | 'playing' | 'asking';
  readonly speed: number;
  readonly screen: Screen;
  /** Goes up when the screen changes. At 0 nothing has been drawn. */
  readonly version: number;
  readonly console: readonly ConsolePiece[];
  /** How the latest run went wrong, and the text that it was a run of. */
  readonly fault: { readonly ending: Ending; readonly source: string } | null;
}

export const usePlayer = create<PlayerState>(() => ({
  status: 'idle',
  speed: 1,
  screen: new Screen(),
  version: 0,
  console: [],
  fault: null,
}));

let control = new AbortController();
let giveAnswer: (answer: string) => void = () => undefined;

export const answer = (text: string): void => giveAnswer(text);

function say(kind: ConsolePiece['kind'], text: string): void {
  const plain = withoutTerminalCodes(text).replace(/\r\n?/g, '\n');
  usePlayer.setState((state) => ({ console: withPiece(state.console, kind, plain) }));
}

export function stopProgram(): void {
  control.abort();
  usePlayer.setState({ status: 'idle' });
}

/** With a script, the run that the checker found. Without, a new race. */
export async function playProgram(source: string, shown?: Script): Promise<void> {
  stopProgram();
  control = new AbortController();
  const { signal } = control;
  usePlayer.setState({
    status: 'playing',
    screen: new Screen(),
    version: 0,
    console: [],
    fault: null,
  });
  try {
    const python = await freshPython(signal);
    let script = shown ?? { seed: freshSeed(), rolls: [], answers: [] };
    for (let played = 0; ;) {
      const { events, ending } = await python.run((api) => api.run(source, script), RUN_SECONDS);
      await playBack(events.slice(played), signal);
      if (signal.aborted) return;
      if (ending.kind !== 'waiting') return finish(ending, source);
      // A worker cannot wait for the keyboard, so the program runs again with the same luck and one more answer.
      played = events.length;
      usePlayer.setState({ status: 'asking' });
      const typed = await new Promise<string>((resolve) => (giveAnswer = resolve));
      if (signal.aborted) return;
      say('typed', `${typed}\n`);
      usePlayer.setState({ status: 'playing' });
      script = { ...script, answers: [...script.answers, typed] };
    }
  } catch (error) {
    if (!signal.aborted)
      finish(
        error instanceof TimedOut
          ? { kind: 'stuck' }
          : { kind: 'crashed', message: messageOf(error) },
        source,
      );
  }
}

function finish(ending: Ending, source: string): void {
  if (ending.kind !== 'ended') {
    say('fault', `${describeEnding(ending)}\n`);
    usePlayer.setState({ fault: { ending, source } });
  }
  stopProgram();
}

async function playBack(events: readonly ProgramEvent[], signal: AbortSignal): Promise<void> {
  const { screen } = usePlayer.getState();
  let secondsOwed = 0;
  let previous = performance.now();
  for (let next = 0; next < events.length;) {
    await new Promise(requestAnimationFrame);
    if (signal.aborted) return;
    const now = performance.now();
    const { speed } = usePlayer.getState();
    secondsOwed =
      speed === Infinity
        ? -Infinity
        : Math.max(0, secondsOwed) - (Math.min(now - previous, LONGEST_FRAME_MS) / 1000) * speed;
    previous = now;
    let text = '';
    let hasDrawn = false;
    for (
      ;
      next < events.length && secondsOwed <= 0 && performance.now() - now < WORK_A_FRAME_MS;
      next++
    ) {
      const [kind, first, second] = events[next];
      if (kind === 'print') text += String(first);
      else if (kind === 'input')
        text += String(first) + (typeof second === 'string' ? `${second}\n` : '');
      else if (kind === 'sleep') secondsOwed += Number(first) || 0;
      else if (kind !== 'roll') {
        screen.apply(events[next]);
        secondsOwed += secondsOf(events[next]);
        hasDrawn = true;
      }
    }
    if (text !== '') say('output', text);
    if (hasDrawn) usePlayer.setState(({ version }) => ({ version: version + 1 }));
  }
}
