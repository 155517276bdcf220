import * as v from 'valibot';
import { create } from 'zustand';
import {
  CHECK_NAMES,
  fail,
  NOT_SEEN,
  onlyRuns,
  unknown,
  type Report,
} from '../../core/check/report';
import { parseRules } from '../../core/race/parse-rules';
import type { Rules } from '../../core/race/rules';
import type { PythonApi, PythonFiles } from '../../workers/python.worker';
import { Sandbox, TimedOut } from '../../workers/sandbox/sandbox';
import { Cancelled } from '../../workers/worker-client';
import { fetchPython } from './python-files';

const START_SECONDS = 120;
const CHECK_SECONDS = 20;

/** How much of Python has been downloaded, while it is starting; null before and after. */
export const usePythonStart = create<{ progress: number | null }>(() => ({ progress: null }));

let started: Promise<{ code: Blob; files: PythonFiles; snapshot: Blob }> | null = null;
let spare: Promise<Sandbox<PythonApi>> | null = null;

function start(): NonNullable<typeof started> {
  started ??= (async () => {
    let sandbox: Sandbox<PythonApi> | undefined;
    try {
      usePythonStart.setState({ progress: 0 });
      const { code, files } = await fetchPython((fraction) =>
        usePythonStart.setState({ progress: Math.round(fraction * 50) / 50 }),
      );
      usePythonStart.setState({ progress: 1 });
      sandbox = new Sandbox<PythonApi>(code);
      // A blob is cheap to hand on. It is made here, because it would not outlive the sandbox.
      const memory = await sandbox.run((api) => api.start(files), START_SECONDS);
      return { code, files, snapshot: new Blob([memory]) };
    } catch (error) {
      started = null;
      throw error instanceof TimedOut
        ? new Error('Python did not start. Close some tabs, and try again.')
        : error;
    } finally {
      sandbox?.end();
      usePythonStart.setState({ progress: null });
    }
  })();
  return started;
}

async function prepare(): Promise<Sandbox<PythonApi>> {
  const { code, files, snapshot } = await start();
  const sandbox = new Sandbox<PythonApi>(code);
  await sandbox.run((api) => api.restore(files, snapshot), START_SECONDS);
  return sandbox;
}

/** A Python that no program has touched, so that one cannot affect the next. It ends with `signal`. */
export async function freshPython(signal: AbortSignal): Promise<Sandbox<PythonApi>> {
  const wanted = spare ?? prepare();
  const next = prepare();
  spare = next;
  next.catch(() => spare === next && (spare = null));
  const sandbox = await wanted;
  signal.addEventListener('abort', () => sandbox.end());
  if (signal.aborted) sandbox.end();
  return sandbox;
}

/** Gives back the memory of the Python that is kept ready. */
export function restPython(): void {
  void spare?.then(
    (sandbox) => sandbox.end(),
    () => undefined,
  );
  spare = null;
}

// A report comes from where the student's code ran, so its shape is not taken on trust.
const verdictSchema = v.object({
  result: v.picklist(['pass', 'fail', 'unknown']),
  says: v.string(),
  hint: v.optional(v.string()),
  line: v.nullish(v.number()),
  script: v.optional(
    v.object({ seed: v.string(), rolls: v.array(v.number()), answers: v.array(v.string()) }),
  ),
});
const reportSchema = v.object({
  verdicts: v.object(v.entriesFromList(CHECK_NAMES, verdictSchema)),
  playedRules: v.optional(v.pipe(v.unknown(), v.transform(parseRules))),
});

/** Throws only if Python cannot start, or on an abort. Whatever the program does becomes its report. */
export async function checkInSandbox(
  source: string,
  rules: Rules,
  signal: AbortSignal,
): Promise<Report> {
  const sandbox = await freshPython(signal);
  try {
    return v.parse(
      reportSchema,
      await sandbox.run((api) => api.check(source, rules), CHECK_SECONDS),
    );
  } catch (error) {
    if (error instanceof Cancelled) throw error;
    const runs =
      error instanceof TimedOut
        ? fail(
            `The program was still busy after ${CHECK_SECONDS} seconds.`,
            'Look for a loop that never ends, or a huge calculation.',
          )
        : unknown('Python itself stopped while running this program.');
    return onlyRuns(runs, NOT_SEEN);
  } finally {
    sandbox.end();
  }
}
