import { useDeferredValue, useEffect, useId, useMemo, useState, type ReactElement } from 'react';
import { TabPanel, Tabs } from '../../components/ui/tabs';
import { InputError, messageOf } from '../../core/input-error';
import { outlineOf } from '../../core/logo/live/outline';
import { parseProgramLink, printProgramLink } from '../../core/logo/live/program-link';
import { raceAsLogo } from '../../core/race/as-logo';
import { forgetQuery, useAddress, useOwnLink } from '../../store/address';
import { notify } from '../../store/notices';
import { useRace } from '../../store/race-store';
import { useSecrets } from '../../store/secrets';
import { EXAMPLES } from './examples';
import { GalleryPanel } from './gallery-panel';
import { Guide } from './guide';
import { HelpPanel } from './help-panel';
import { ProgramPanel } from './program-panel';
import { ConsoleCard } from './prompt';
import { RunControls } from './run-controls';
import { focusScene, SceneCard } from './scene-card';
import { silence } from './sounds';
import { EDITOR, logoProjects, pause, startAfresh, useStudio, wipe } from './studio-store';
import './studio.css';

const TABS = ['Program', 'Gallery', 'Help'] as const;

logoProjects.use.subscribe(({ switches }, before) => {
  if (switches !== before.switches) startAfresh();
});
wipe();

/** Whatever a link holds opens as a project of its own, and waits for Run. */
function openLink(query: URLSearchParams): void {
  if (query.get('from') === 'race') {
    const { rules } = useRace.getState().race;
    if (useSecrets.getState().lane !== null) throw new InputError("A racer's table is hidden.");
    return logoProjects.open(rules.name, raceAsLogo(rules));
  }
  if (query.has('example')) {
    const example = EXAMPLES.find(({ id }) => id === query.get('example'));
    if (!example) throw new InputError('The gallery has no such example.');
    return logoProjects.open(example.title, example.text, { isKept: false });
  }
  const { name, text } = parseProgramLink(query);
  return logoProjects.open(name, text);
}

function ownHash(): string {
  const { name, text } = logoProjects.use.getState().current;
  return `#/studio?${printProgramLink(name, text)}`;
}

export default function StudioView(): ReactElement {
  const id = useId();
  const [tab, setTab] = useState<(typeof TABS)[number]>('Program');
  const query = useAddress((address) => address.query);
  const text = useDeferredValue(logoProjects.use((state) => state.current.text));
  const outline = useMemo(() => outlineOf(text, EDITOR), [text]);

  useEffect(() => {
    if (query === '') return;
    try {
      openLink(new URLSearchParams(query));
    } catch (error) {
      notify(`This link does not work. ${messageOf(error)}`, 'problem');
    }
    forgetQuery();
  }, [query]);
  useEffect(() => {
    useOwnLink.setState({
      hashOf: ownHash,
      says: 'This link holds a copy of your program. It waits for Run when it is opened.',
    });
    return () => {
      useOwnLink.setState({ hashOf: null });
      silence();
      if (useStudio.getState().status === 'running') pause();
    };
  }, []);

  const showProgram = (): void => setTab('Program');
  return (
    <div className="studio">
      <h1 className="visually-hidden">Studio</h1>
      <RunControls outline={outline} />
      <SceneCard keys={outline.keys} />
      <ConsoleCard>
        <Guide />
      </ConsoleCard>
      <div className="card studio-side">
        <Tabs id={id} label="Studio" names={TABS} selected={tab} onSelect={setTab} />
        <TabPanel id={id} className="studio-panel">
          {/* Only hidden, so that a look at Help keeps the cursor and what can be undone. */}
          <div className="program-panel" hidden={tab !== 'Program'}>
            <ProgramPanel outline={outline} />
          </div>
          {tab === 'Gallery' && (
            <GalleryPanel
              onChosen={() => {
                showProgram();
                focusScene();
              }}
            />
          )}
          {tab === 'Help' && <HelpPanel onGuide={showProgram} />}
        </TabPanel>
      </div>
    </div>
  );
}
