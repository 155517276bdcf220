import type { ReactElement } from 'react';
import { formatNumber } from '../core/format';
import { describeStanding } from '../core/race/commentary';
import { useRace } from '../store/race-store';
import './stage.css';

/** The clock, and who leads. */
export function Standing(): ReactElement {
  const tick = useRace((state) => state.tick);
  const standing = useRace((state) => describeStanding(state.race, state.tick));
  return (
    <p className="standing">
      <strong>Tick {formatNumber(tick)}</strong> <span>{standing}</span>
    </p>
  );
}
