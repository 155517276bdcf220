import { create } from 'zustand';
import { readFileText } from '../../components/ui/file-button';
import { onlyRuns, unknown, type Report } from '../../core/check/report';
import { messageOf } from '../../core/input-error';
import type { Rules } from '../../core/race/rules';
import { notify, notifyProblem } from '../../store/notices';
import { createProjects } from '../../store/projects';
import { useRace } from '../../store/race-store';
import { checkInSandbox } from './python';

const MOST_FILES = 500;

export const pythonProjects = createProjects('python/', { name: 'My race', text: '' });

/** A program to check. A report is only ever shown beside the text and the rules that it is about. */
export interface Submission {
  readonly id: number;
  readonly name: string;
  readonly text: string;
  readonly report?: Report;
  /** It could not be read, so its report stands whatever the rules. */
  readonly isUnread?: boolean;
}

interface ChecksState {
  readonly files: readonly Submission[];
  /** The editor's program, as it was when Check was pressed. */
  readonly own: Submission | null;
  /** The one whose verdicts are on show. */
  readonly shownId: number | null;
  readonly isChecking: boolean;
}

export const useChecks = create<ChecksState>(() => ({
  files: [],
  own: null,
  shownId: null,
  isChecking: false,
}));

let control = new AbortController();
let made = 0;

export function stopChecking(): void {
  control.abort();
  useChecks.setState({ isChecking: false });
}

/** Checks whatever has no report yet: the editor's program first, then the files in order. */
export async function checkWaiting(): Promise<void> {
  if (useChecks.getState().isChecking) return;
  control = new AbortController();
  const { signal } = control;
  const { rules } = useRace.getState().race;
  const taken = new Set<number>();
  const take = (): Submission | undefined => {
    const { own, files } = useChecks.getState();
    return [...(own ? [own] : []), ...files].find(
      ({ id, report }) => !report && taken.size < taken.add(id).size,
    );
  };
  const work = async (): Promise<void> => {
    for (let next = take(); next; next = take()) await checkOne(next, rules, signal);
  };
  useChecks.setState({ isChecking: true });
  // Each check also keeps a core busy, readying the Python for the next.
  const lanes = Math.min(3, Math.ceil(navigator.hardwareConcurrency / 2));
  await Promise.all(Array.from({ length: lanes }, work)).catch(
    (error: unknown) => signal.aborted || notifyProblem(error),
  );
  if (!signal.aborted) stopChecking();
}

async function checkOne(
  { id, text }: Submission,
  rules: Rules,
  signal: AbortSignal,
): Promise<void> {
  const report = await checkInSandbox(text, rules, signal);
  signal.throwIfAborted();
  const reported = (one: Submission): Submission => (one.id === id ? { ...one, report } : one);
  useChecks.setState(({ files, own }) => ({
    files: files.map(reported),
    own: own && reported(own),
  }));
}

export function checkOwnProgram(): void {
  const { name, text } = pythonProjects.use.getState().current;
  useChecks.setState({ own: { id: ++made, name, text }, shownId: made });
  void checkWaiting();
}

async function submissionOf(file: File): Promise<Submission> {
  const { name } = file;
  try {
    const text = await readFileText(file);
    if (!/\.(pyw?|txt)$/i.test(name) || text.includes('\0'))
      throw new Error('This is not a Python file saved as UTF-8 text.');
    return { id: ++made, name, text };
  } catch (error) {
    return {
      id: ++made,
      name,
      text: '',
      isUnread: true,
      report: onlyRuns(unknown(messageOf(error)), 'The file was not run.'),
    };
  }
}

export async function addFiles(given: readonly File[]): Promise<void> {
  const room = MOST_FILES - useChecks.getState().files.length;
  if (given.length > room)
    return notify(
      `The table holds at most ${MOST_FILES} files. Download the results and clear it first.`,
      'problem',
    );
  const added = await Promise.all(given.map(submissionOf));
  useChecks.setState(({ files }) => ({ files: [...files, ...added] }));
  return checkWaiting();
}

export function clearFiles(): void {
  stopChecking();
  useChecks.setState({ files: [] });
}

useRace.subscribe(({ race }, before) => {
  if (race.rules === before.race.rules) return;
  stopChecking();
  useChecks.setState(({ files }) => ({
    own: null,
    files: files.map((file) => (file.isUnread ? file : { ...file, report: undefined })),
  }));
});
