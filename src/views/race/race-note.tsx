import type { ReactElement } from 'react';
import { Button } from '../../components/ui/button';
import { listOf } from '../../core/format';
import { theRacer } from '../../core/race/commentary';
import { sidesOf } from '../../core/race/die';
import { useRaceExtras } from '../../store/race-extras';
import { useRules } from '../../store/race-store';

/** Says what is special about a race that came from the Lab. */
export function RaceNote(): ReactElement | null {
  const { ghost, picked } = useRaceExtras();
  const rules = useRules();
  if (!ghost) return picked === null ? null : <p className="stage-note">{picked}</p>;
  const newDice = rules.racers.filter(
    (racer, lane) => lane < ghost.racers.length && sidesOf(racer) !== sidesOf(ghost.racers[lane]),
  );
  return (
    <div className="stage-note">
      <p>
        <b>Same luck, other rules.</b> The ghosts follow the original rules.
        {newDice.length > 0 &&
          ` A die of another size gives other rolls, so the luck differs for ${listOf(newDice.map(theRacer))}.`}
      </p>
      <Button look="quiet" onClick={() => useRaceExtras.setState({ ghost: null })}>
        Hide ghosts
      </Button>
    </div>
  );
}
