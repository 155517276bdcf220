import { useId, type ReactElement } from 'react';
import { create } from 'zustand';
import { SecretGate } from '../../components/secret-gate';
import { TabPanel, Tabs } from '../../components/ui/tabs';
import { hidesOdds, useSecrets } from '../../store/secrets';
import { FindRace } from './find-race';
import { LongRun } from './long-run';
import { OddsCard } from './odds-card';
import { RulesEditor } from './rules-editor';
import { WhatIfPanel } from './what-if-panel';
import './lab.css';

const TOOLS = { 'The long run': LongRun, 'What if': WhatIfPanel, 'Find me a race': FindRace };
type Tool = keyof typeof TOOLS;

/** Outside the component, so that the same tool is open after watching a race. */
const useTool = create<Tool>(() => 'The long run');

export default function LabView(): ReactElement {
  const id = useId();
  const tool = useTool();
  const Panel = TOOLS[tool];
  if (useSecrets(hidesOdds)) return <SecretGate view="The Lab" />;
  return (
    <div className="lab">
      <h1 className="visually-hidden">Lab</h1>
      <OddsCard />
      <RulesEditor />
      <section className="stack lab-tools">
        <h2 className="visually-hidden">Experiments</h2>
        <Tabs
          id={id}
          label="Experiments"
          names={Object.keys(TOOLS) as Tool[]}
          selected={tool}
          onSelect={(name) => useTool.setState(name)}
        />
        <TabPanel id={id} className="stack">
          <Panel />
        </TabPanel>
      </section>
    </div>
  );
}
