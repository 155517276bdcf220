import type { ReactElement } from 'react';
import { formatNumber } from '../core/format';
import { describeStanding } from '../core/race/commentary';
import { useRace } from '../store/race-store';
import { useReadableTick } from '../store/readable-tick';
import './stage.css';

/** The clock, and who leads. */
export function Standing(): ReactElement {
  const tick = useReadableTick();
  const race = useRace((state) => state.race);
  return (
    <p className="standing">
      <strong>Tick {formatNumber(tick)}</strong> <span>{describeStanding(race, tick)}</span>
    </p>
  );
}
