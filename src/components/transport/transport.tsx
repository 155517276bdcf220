import { memo, type ReactElement } from 'react';
import { useShortcuts } from '../../store/commands';
import { useRaceClock } from '../../store/race-clock';
import { useRaceCommands } from '../../store/race-commands';
import { setSpeed, speedOf, useRace } from '../../store/race-store';
import { describeSpeed, SPEEDS } from '../../store/speeds';
import { CommandButton } from '../ui/button';
import { Announcer } from './announcer';
import './transport.css';

/** The controls of time. While they are on screen the clock runs and the race's keys work. */
export const Transport = memo(function Transport(): ReactElement {
  const commands = useRaceCommands();
  const playing = useRace((state) => state.playing);
  useShortcuts(Object.values(commands));
  useRaceClock();
  return (
    <div className="transport">
      <div className="transport-buttons" role="group" aria-label="Race controls">
        <CommandButton command={commands.restart} icon="restart" />
        <CommandButton command={commands.back} icon="back" />
        <CommandButton command={commands.play} icon={playing ? 'pause' : 'play'} look="primary" />
        <CommandButton command={commands.step} icon="step" className="icon-after" />
        <CommandButton command={commands.finish} icon="finish" className="icon-after" />
      </div>
      <SpeedSlider />
      <Announcer />
    </div>
  );
});

function SpeedSlider(): ReactElement {
  const speed = useRace(speedOf);
  return (
    <div className="speed">
      <label className="labelled">
        Speed
        <input
          type="range"
          min={0}
          max={SPEEDS.length - 1}
          value={SPEEDS.findIndex((stop) => stop === speed)}
          aria-valuetext={describeSpeed(speed)}
          onChange={(event) => setSpeed(SPEEDS[event.target.valueAsNumber])}
        />
      </label>
      <span className="speed-reading small" aria-hidden="true">
        {describeSpeed(speed)}
      </span>
    </div>
  );
}
