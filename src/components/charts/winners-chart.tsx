import { scaleBand, scaleLinear } from 'd3-scale';
import type { ReactElement } from 'react';
import { formatChance, formatNumber, plural } from '../../core/format';
import type { Chances } from '../../core/race/odds/solver';
import { outcomeChances, outcomeNames } from '../../core/race/outcomes';
import type { Rules } from '../../core/race/rules';
import type { Tally } from '../../core/race/simulate/tally';
import { outcomeColours, tinted } from '../course/looks';
import { shortened } from '../course/track';
import { Axes, Legend, percentAxis, plotArea } from './axes';
import { finePercent } from './bins';
import { ChartCard } from './chart-card';

const HEIGHT = 230;

interface WinnersChartProps {
  rules: Rules;
  tally: Tally;
  /** Left out where the exact answer must not be given away. */
  exact?: Chances;
}

export function WinnersChart({ rules, tally, exact }: WinnersChartProps): ReactElement {
  const colours = outcomeColours(rules);
  const rows = outcomeNames(rules)
    .map((name, outcome) => ({
      name,
      outcome,
      count: tally.byOutcome[outcome],
      simulated: tally.races > 0 ? tally.byOutcome[outcome] / tally.races : null,
      exact: exact ? outcomeChances(exact)[outcome] : null,
    }))
    .filter((row) => row.outcome < rules.racers.length || row.count > 0 || (row.exact ?? 0) > 1e-9);
  return (
    <ChartCard
      title="Who wins"
      caption={
        tally.races > 0
          ? `The results of ${plural(tally.races, 'race')}.`
          : 'Run some races to fill in the solid bars.'
      }
      height={HEIGHT}
      rows={rows}
      columns={[
        { name: 'Result', value: (row) => row.name },
        { name: 'Races', value: (row) => row.count, format: formatNumber },
        { name: 'Simulated', value: (row) => row.simulated, format: finePercent },
        { name: 'Exact', value: (row) => row.exact, format: finePercent },
      ]}
    >
      {(width) => {
        const { across, up } = plotArea(width, HEIGHT);
        const x = scaleBand<number>(
          rows.map((row) => row.outcome),
          across,
        ).padding(0.14);
        const y = scaleLinear([0, 1.08], up);
        const centreOf = (outcome: number): number => (x(outcome) ?? 0) + x.bandwidth() / 2;
        const barWidth = Math.min(56, x.bandwidth() / 2 - 1);
        const ticks = rows.map(({ name, outcome }) => ({
          at: centreOf(outcome),
          text: shortened(name, x.step() / 6.5),
        }));
        const bar = (className: string, left: number, share: number | null): ReactElement | null =>
          share === null ? null : (
            <>
              <rect
                className={className}
                x={left}
                y={y(share)}
                width={barWidth}
                height={y(0) - y(share)}
              />
              {barWidth > 22 && (
                <text className="bar-value" x={left + barWidth / 2} y={y(share) - 5}>
                  {formatChance(share, barWidth > 33 ? 1 : 0)}
                </text>
              )}
            </>
          );
        return (
          <>
            <Axes
              width={width}
              height={HEIGHT}
              x={{ label: 'Result', ticks }}
              y={percentAxis('Share of races', y, 5)}
            />
            <Legend
              items={
                exact
                  ? [
                      ['simulated', 'Simulated'],
                      ['outline', 'Exact'],
                    ]
                  : [['simulated', 'Simulated']]
              }
            />
            {rows.map((row) => (
              <g key={row.outcome} style={tinted(colours[row.outcome])}>
                {bar(
                  'simulated-bar solid',
                  centreOf(row.outcome) - (exact ? barWidth + 2 : barWidth / 2),
                  row.simulated,
                )}
                {bar('exact-bar', centreOf(row.outcome) + 2, row.exact)}
              </g>
            ))}
          </>
        );
      }}
    </ChartCard>
  );
}
