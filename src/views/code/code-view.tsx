import { indentWithTab } from '@codemirror/commands';
import { python } from '@codemirror/lang-python';
import { indentUnit } from '@codemirror/language';
import { keymap } from '@codemirror/view';
import { useEffect, useId, useMemo, useState, type DragEvent, type ReactElement } from 'react';
import { Editor, type EditorFault } from '../../components/editor/editor';
import { ProjectBar } from '../../components/editor/project-bar';
import { RulesPicker } from '../../components/rules-picker';
import { SecretGate } from '../../components/secret-gate';
import { FileButton } from '../../components/ui/file-button';
import { TabPanel, Tabs } from '../../components/ui/tabs';
import { describeEnding } from '../../core/python/program';
import { printLink } from '../../core/race/link';
import { presentLink, useOwnLink } from '../../store/address';
import { useRules } from '../../store/race-store';
import { changeRules } from '../../store/rules-history';
import { useSecrets } from '../../store/secrets';
import { addFiles, checkWaiting, pythonProjects, useChecks } from './checks-store';
import { ClassTable, DownloadResults } from './class-table';
import { Output } from './output';
import { stopProgram, usePlayer } from './player';
import { restPython, usePythonStart } from './python';
import { RunBar } from './run-bar';
import { Task } from './task';
import { Verdicts } from './verdicts';
import './code.css';

const TABS = ['Task', 'Program'] as const;
const PYTHON = [python(), indentUnit.of('    '), keymap.of([indentWithTab])];

const taskHash = (): string =>
  `#/code?${printLink({ ...presentLink(), seed: null, ghost: undefined })}`;

function onDrop(event: DragEvent): void {
  if (event.dataTransfer.files.length === 0) return;
  // Caught on the way down, so that the editor does not paste the files' text.
  event.preventDefault();
  event.stopPropagation();
  void addFiles([...event.dataTransfer.files]);
}

export default function CodeView(): ReactElement {
  const id = useId();
  const rules = useRules();
  const project = pythonProjects.use((state) => state.current);
  const [choice, choose] = useState<{ tab: (typeof TABS)[number]; projectId: string }>({
    tab: project.text === '' ? 'Task' : 'Program',
    projectId: project.id,
  });
  const tab = choice.projectId === project.id ? choice.tab : 'Program';
  useEffect(() => {
    useOwnLink.setState({
      hashOf: taskHash,
      says: "This link opens the task for these rules. Nobody's work goes with it.",
    });
    return () => {
      useOwnLink.setState({ hashOf: null });
      stopProgram();
      if (!useChecks.getState().isChecking) restPython();
    };
  }, []);
  // Files that are in the table are checked again under other rules.
  useEffect(() => void checkWaiting(), [rules]);
  if (useSecrets(({ lane }) => lane !== null)) return <SecretGate view="Code" />;
  return (
    <div className="code" onDragOver={(event) => event.preventDefault()} onDropCapture={onDrop}>
      <h1 className="visually-hidden">Code</h1>
      <div className="row code-head">
        <RulesPicker rules={rules} onChoose={changeRules} />
        <PythonStart />
        <span className="push soft small">
          Marking a class? Drop the files here. They stay in this browser.
        </span>
        <FileButton accept=".py" multiple onFiles={(files) => void addFiles(files)}>
          Python files
        </FileButton>
        <DownloadResults />
      </div>
      <div className="stack code-left">
        <ClassTable />
        <div className="card code-side">
          <Tabs
            id={id}
            label="Code"
            names={TABS}
            selected={tab}
            onSelect={(name) => choose({ tab: name, projectId: project.id })}
          />
          <TabPanel id={id} className="stack code-panel">
            {tab === 'Task' ? (
              <Task
                rules={rules}
                onStart={() => choose({ tab: 'Program', projectId: project.id })}
              />
            ) : (
              <Program />
            )}
          </TabPanel>
        </div>
      </div>
      <div className="stack">
        <RunBar />
        <Verdicts />
        <Output />
      </div>
    </div>
  );
}

function PythonStart(): ReactElement | null {
  const { progress } = usePythonStart();
  if (progress === null) return null;
  return (
    <label className="labelled small" role="status">
      {progress < 1 ? 'Fetching Python, once only' : 'Starting Python'}
      <progress value={progress < 1 ? progress : undefined} />
    </label>
  );
}

function Program(): ReactElement {
  const text = pythonProjects.use((state) => state.current.text);
  const switches = pythonProjects.use((state) => state.switches);
  const crash = usePlayer((state) => state.fault);
  const own = useChecks((state) => state.own);
  const fault = useMemo((): EditorFault | null => {
    if (crash?.source === text && crash.ending.line)
      return { line: crash.ending.line, message: describeEnding(crash.ending) };
    const runs = own?.text === text ? own.report?.verdicts.runs : undefined;
    return runs?.line ? { line: runs.line, message: runs.says } : null;
  }, [crash, own, text]);
  return (
    <>
      <ProjectBar projects={pythonProjects} extension="py" />
      <Editor
        key={switches}
        label="Python program"
        language={PYTHON}
        text={text}
        onText={(typed) => pythonProjects.edit({ text: typed })}
        placeholder="Write or paste your race here."
        fault={fault}
      />
      <p className="soft small">Tab indents. To leave the editor, press Esc and then Tab.</p>
    </>
  );
}
