import type { ReactElement } from 'react';
import { formatNumber, plural } from '../core/format';
import { range } from '../core/numbers';
import { addRaces } from '../store/long-run';
import { Button } from './ui/button';
import './charts/charts.css';

/** Adds 1, 10, 100 … races to the tally, up to ten to the power `decades`. */
export function RunButtons({ decades }: { decades: number }): ReactElement {
  return (
    <div className="row run-buttons" role="group" aria-label="Run races">
      <b aria-hidden="true">Run</b>
      {range(0, decades).map((decade) => (
        <Button
          key={decade}
          look={decade === 3 ? 'primary' : undefined}
          aria-label={`Run ${plural(10 ** decade, 'race')}`}
          onClick={() => void addRaces(10 ** decade)}
        >
          {formatNumber(10 ** decade)}
        </Button>
      ))}
    </div>
  );
}
