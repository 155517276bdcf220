import type { ReactElement } from 'react';
import { LengthChart } from '../../components/charts/length-chart';
import { SettlingChart } from '../../components/charts/settling-chart';
import { WhereaboutsChart } from '../../components/charts/whereabouts-chart';
import { WinnersChart } from '../../components/charts/winners-chart';
import { OutcomeCounts } from '../../components/odds/outcome-counts';
import { RunButtons } from '../../components/run-buttons';
import { SeedBox } from '../../components/seed-box';
import { Button } from '../../components/ui/button';
import { downloadCsv } from '../../components/ui/download';
import { JobButton } from '../../components/ui/job-button';
import { formatNumber, plural } from '../../core/format';
import type { Odds } from '../../core/race/odds/odds';
import { batchSeed, freshSeed } from '../../core/race/seed';
import { MOST_RACES_REPLAYED } from '../../core/race/whereabouts';
import { fileName } from '../../core/text';
import { navigate } from '../../store/address';

import type { JobState } from '../../store/lab-job';
import { batchCsv } from '../../store/lab-workers';
import { clearTally, stopRun, useLongRun } from '../../store/long-run';
import { loadPickedRace } from '../../store/race-extras';

const MOST_ROWS = 100_000;

export function LongRun({ odds }: { odds: JobState<Odds> }): ReactElement {
  const { rules, seed, tally, running } = useLongRun();

  const rows = Math.min(MOST_ROWS, tally.races);
  const saveRaces = async (
    onProgress: (fraction: number) => void,
    signal: AbortSignal,
  ): Promise<void> => {
    const parts = await batchCsv({ rules, seed }, rows, onProgress, signal);
    if (!signal.aborted) downloadCsv(fileName(`${rules.name} ${rows} races`, 'csv'), parts);
  };
  const watch = (raceNumber: number, how: string): void => {
    loadPickedRace(batchSeed(seed, raceNumber), how);
    navigate('/');
  };
  return (
    <>
      <div className="card padded stack run-card">
        <RunButtons decades={7} />
        <div className="row">
          <p className="tally-size" role="status" aria-busy={running !== null}>
            <b>{plural(tally.races, 'race')}</b>{' '}
            {running ? `of ${formatNumber(running.to)}` : 'in the tally'}
          </p>
          {running ? (
            <>
              <progress
                aria-label="Races run"
                value={tally.races - running.from}
                max={running.to - running.from}
              />
              <Button onClick={stopRun}>Stop</Button>
            </>
          ) : (
            <>
              <JobButton
                look="quiet"
                icon="download"
                className="push"
                disabled={rows === 0}
                job={saveRaces}
              >
                {tally.races > MOST_ROWS ? `First ${formatNumber(MOST_ROWS)} races` : 'Races'} as
                CSV
              </JobButton>
              <SeedBox seed={seed} onSeed={clearTally} />
              <Button disabled={rows === 0} onClick={() => clearTally(freshSeed())}>
                Clear
              </Button>
            </>
          )}
        </div>
        <OutcomeCounts rules={rules} counts={tally.byOutcome} isBusy={running !== null} />
      </div>
      <div className="chart-grid">
        <WinnersChart rules={rules} tally={tally} exact={odds.result} />
        <LengthChart tally={tally} odds={odds} onWatch={watch} />
        <SettlingChart rules={rules} tally={tally} odds={odds} />
        <WhereaboutsChart
          rules={rules}
          odds={odds}
          seed={seed}
          races={Math.min(MOST_RACES_REPLAYED, running?.from ?? tally.races)}
        />
      </div>
    </>
  );
}
