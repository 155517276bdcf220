import type { ReactElement } from 'react';
import { LiveCourse } from '../../components/course/live-course';
import { MoveLog } from '../../components/log/move-log';
import { RulesPicker } from '../../components/rules-picker';
import { SeedBox } from '../../components/seed-box';
import { Standing } from '../../components/standing';
import { Scrubber } from '../../components/transport/scrubber';
import { Transport } from '../../components/transport/transport';
import { CommandButton } from '../../components/ui/button';
import { useRaceCommands } from '../../store/race-commands';
import { useRaceOddsWorker } from '../../store/race-odds';
import { setSeed, useRace } from '../../store/race-store';
import { changeRules } from '../../store/rules-history';
import { ProbabilityPanel } from './probability-panel';
import { RaceNote } from './race-note';
import './race-view.css';

export function RaceView(): ReactElement {
  const { rules, seed } = useRace((state) => state.race);
  useRaceOddsWorker();
  return (
    <div className="race-view">
      <h1 className="visually-hidden">Race</h1>
      <div className="card stage">
        <div className="row stage-head">
          <RulesPicker rules={rules} onChoose={changeRules} />
          <Standing />
          <SeedBox seed={seed} onSeed={setSeed} />
          <NewRaceButton />
        </div>
        <RaceNote />
        <LiveCourse />
        <div className="stage-foot">
          <Transport />
          <Scrubber />
        </div>
      </div>
      <ProbabilityPanel />
      <MoveLog />
    </div>
  );
}

function NewRaceButton(): ReactElement {
  return <CommandButton command={useRaceCommands().newRace} icon="die" className="new-race" />;
}
