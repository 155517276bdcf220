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
import { ProbabilityPanel } from './probability-panel';
import './race-view.css';

export function RaceView(): ReactElement {
  useRaceOddsWorker();
  return (
    <div className="race-view">
      <h1 className="visually-hidden">Race</h1>
      <div className="card stage">
        <div className="row stage-head">
          <RulesPicker />
          <Standing />
          <SeedBox />
          <NewRaceButton />
        </div>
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
