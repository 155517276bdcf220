import type { PyodideInterface } from 'pyodide';
import type { Driver, Program, Run } from './program';

const MODULES = import.meta.glob<string>('./modules/*.py', {
  eager: true,
  query: '?raw',
  import: 'default',
});
const FOLDER = '/modules';

/** How long a program may go without rolling or ending. */
const PATIENCE_SECONDS = { drawing: 5, checking: 1.5 };

/** Puts the harness and the turtle into a new interpreter. */
export function install(python: PyodideInterface): void {
  python.FS.mkdirTree(FOLDER);
  for (const [path, text] of Object.entries(MODULES))
    python.FS.writeFile(path.replace('./modules', FOLDER), text);
  python.runPython(
    `import sys; sys.path.insert(0, '${FOLDER}'); import harness, math, turtle; harness.set_up()`,
  );
}

type RunProgram = (source: string, driver: Driver, isDrawing: boolean, patience: number) => string;

export function programIn(
  python: PyodideInterface,
  source: string,
  purpose: keyof typeof PATIENCE_SECONDS,
): Program {
  const { run_program: run } = python.pyimport('harness') as { run_program: RunProgram };
  return (driver) =>
    JSON.parse(
      run(source.replace(/^\ufeff/, ''), driver, purpose === 'drawing', PATIENCE_SECONDS[purpose]),
    ) as Run;
}
