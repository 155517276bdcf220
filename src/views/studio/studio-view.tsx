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
import { HelpPanel } from './help-panel';
import { ProgramPanel } from './program-panel';
import { ConsoleCard } from './prompt';
import { RunControls } from './run-controls';
import { SCENE_ID, SceneCard } from './scene-card';
import { silence } from './sounds';
import { EDITOR, logoProjects, pause, useStudio, wipe } from './studio-store';
import './studio.css';

const TABS = ['Program', 'Gallery', 'Help'] as const;

// Another project starts in an empty world. A copy made for a second tab is the same project.
logoProjects.use.subscribe(({ current }, before) => {
  if (current.id !== before.current.id && !current.name.endsWith('(copy)')) wipe();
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
  const isPlaying = useStudio((state) => state.status === 'running') && outline.keys !== null;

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
    useOwnLink.setState({ hashOf: ownHash });
    return () => {
      useOwnLink.setState({ hashOf: null });
      silence();
      if (useStudio.getState().status === 'running') pause();
    };
  }, []);
  useEffect(() => {
    if (isPlaying) document.getElementById(SCENE_ID)?.focus();
  }, [isPlaying]);

  const showProgram = (): void => setTab('Program');
  return (
    <div className="studio">
      <h1 className="visually-hidden">Studio</h1>
      <RunControls outline={outline} />
      <SceneCard keys={outline.keys} />
      <ConsoleCard />
      <div className="card studio-side">
        <Tabs id={id} label="Studio" names={TABS} selected={tab} onSelect={setTab} />
        <TabPanel id={id} className="studio-panel">
          {tab === 'Program' && <ProgramPanel outline={outline} />}
          {tab === 'Gallery' && <GalleryPanel onChosen={showProgram} />}
          {tab === 'Help' && <HelpPanel onGuide={showProgram} />}
        </TabPanel>
      </div>
    </div>
  );
}
