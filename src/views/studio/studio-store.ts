import { create } from 'zustand';
import { withPiece, type ConsolePiece } from '../../components/editor/console-text';
import { messageOf } from '../../core/input-error';
import { describeDiagnostic, type Diagnostic } from '../../core/logo/errors';
import type { Report, Standstill } from '../../core/logo/live/session';
import { createProjects } from '../../store/projects';
import type { LogoApi } from '../../workers/logo.worker';
import { Cancelled, WorkerClient } from '../../workers/worker-client';
import { Picture } from './scene/picture';
import { playSound, silence } from './sounds';

export const EDITOR = 'program';
const PROMPT = 'prompt';

/** The speed slider's stops, in moves a second. */
export const PACES = [2, 6, 20, 60, 300, Infinity];

/** One primitive cannot be interrupted. If it goes on for this long after Stop, the worker is replaced. */
const PATIENCE_MS = 2000;

interface StudioState {
  readonly status: 'idle' | 'running' | 'paused';
  readonly pace: number;
  readonly console: readonly ConsolePiece[];
  readonly awaits: Report['awaits'];
  readonly fault: Diagnostic | null;
  readonly standstill: Standstill | null;
  readonly activeLine?: number;
}

const AT_REST = { status: 'idle', awaits: null, standstill: null, activeLine: undefined } as const;

export const useStudio = create<StudioState>(() => ({
  ...AT_REST,
  pace: Infinity,
  console: [],
  fault: null,
}));
export const logoProjects = createProjects('logo/', { name: 'My first program', text: '' });
export const logoWorker = new WorkerClient<LogoApi>(
  () => new Worker(new URL('../../workers/logo.worker.ts', import.meta.url), { type: 'module' }),
);
export const picture = new Picture();

/** Counts fresh starts, so that a report from before one is not shown after it. */
let world = 0;
let isListening = false;
let isReportOwed = false;
let learntText: string | null = null;

export function say(kind: ConsolePiece['kind'], text: string): void {
  useStudio.setState((state) => ({ console: withPiece(state.console, kind, text) }));
}

/** A worker takes its messages in order, so nothing here waits for an answer. Failures show in `listen`. */
function tell(message: Parameters<typeof logoWorker.run>[0]): void {
  logoWorker.run(message).catch(() => undefined);
  isReportOwed = true;
  if (!isListening) void listen();
}

async function listen(): Promise<void> {
  isListening = true;
  await Promise.resolve();
  while (isReportOwed || useStudio.getState().status === 'running') {
    isReportOwed = false;
    const askedIn = world;
    try {
      const report = await logoWorker.run((api) => api.nextReport());
      if (askedIn === world) show(report);
    } catch (error) {
      if (!(error instanceof Cancelled))
        say('fault', `${messageOf(error)} Your program is safe in the editor.\n`);
      forgetWorld();
      useStudio.setState(AT_REST);
    }
  }
  isListening = false;
}

function show({
  scene,
  output,
  clearsText,
  sounds,
  isRunning,
  awaits,
  fault,
  standstill,
  place,
}: Report): void {
  if (scene) picture.apply(scene);
  if (clearsText) useStudio.setState({ console: [] });
  if (output) say('output', output);
  if (fault) {
    say(
      'fault',
      `${describeDiagnostic(fault.place?.source === PROMPT ? { ...fault, place: undefined } : fault)}\n`,
    );
    useStudio.setState({ fault });
  }
  // A newer order is on its way to the worker, so this report's state is already out of date.
  if (isReportOwed) return;
  sounds.forEach(playSound);
  const at = standstill?.place ?? place;
  useStudio.setState(
    isRunning
      ? { awaits, standstill, activeLine: at?.source === EDITOR ? at.line : undefined }
      : AT_REST,
  );
}

function forgetWorld(): void {
  world++;
  learntText = null;
  picture.clear();
}

function setStatus(status: StudioState['status']): void {
  useStudio.setState({ status, standstill: null });
  tell((api) => api.setPace(useStudio.getState().pace, status === 'paused'));
}

/** An empty world, with nothing running. */
export function wipe(): void {
  silence();
  forgetWorld();
  useStudio.setState({ ...AT_REST, fault: null });
  tell((api) => api.wipe());
}

/** Runs the editor's program in an empty world. */
export function runProgram(status: 'running' | 'paused' = 'running'): void {
  wipe();
  const { text } = logoProjects.use.getState().current;
  learntText = text;
  useStudio.setState({ console: [] });
  tell((api) => api.start(text, EDITOR));
  setStatus(status);
}

/** Runs a line in the present world, with the editor's procedures. */
export function runLine(line: string): void {
  const { text } = logoProjects.use.getState().current;
  const { status } = useStudio.getState();
  if (text !== learntText && status === 'idle') {
    learntText = text;
    tell((api) => api.learn(text, EDITOR));
  }
  useStudio.setState({ fault: null });
  tell((api) => api.start(line, PROMPT));
  setStatus('running');
}

export const pause = (): void => setStatus('paused');
export const resume = (): void => setStatus('running');

export function step(): void {
  if (useStudio.getState().status === 'idle') runProgram('paused');
  else useStudio.setState({ status: 'paused' });
  tell((api) => api.step());
}

export function stop(): void {
  silence();
  useStudio.setState(AT_REST);
  const timer = setTimeout(() => logoWorker.cancel(), PATIENCE_MS);
  tell((api) => api.stop().then(() => clearTimeout(timer)));
}

export function setPace(pace: number): void {
  useStudio.setState({ pace });
  tell((api) => api.setPace(pace, useStudio.getState().status === 'paused'));
}

export const pressKey = (key: string): void => tell((api) => api.pressKey(key));
export const answer = (line: string): void => tell((api) => api.enterLine(line));
