import { useId, type ReactElement } from 'react';
import { TabPanel, Tabs } from '../../components/ui/tabs';
import { Output } from './output';
import { usePythonStart } from './python';
import { RESULT_TABS, RESULTS_ID, useResultTab } from './result-tab';
import { Verdicts } from './verdicts';

/** What the latest Run or Check gave. */
export function Results(): ReactElement {
  const id = useId();
  const tab = useResultTab();
  return (
    <div id={RESULTS_ID} className="card code-results">
      <Tabs
        id={id}
        label="Results"
        names={RESULT_TABS}
        selected={tab}
        onSelect={(name) => useResultTab.setState(name)}
      />
      <PythonStart />
      <TabPanel id={id} className="results-panel">
        {tab === 'Output' ? <Output /> : <Verdicts />}
      </TabPanel>
    </div>
  );
}

function PythonStart(): ReactElement | null {
  const { progress } = usePythonStart();
  if (progress === null) return null;
  return (
    <label className="labelled small python-start" role="status">
      {progress < 1 ? 'Fetching Python, once only' : 'Starting Python'}
      <progress value={progress < 1 ? progress : undefined} />
    </label>
  );
}
