import { Fragment, memo, useLayoutEffect, useRef, type ReactElement } from 'react';
import { formatChance, formatNumber, formatSigned } from '../../core/format';
import { range } from '../../core/numbers';
import type { Chances } from '../../core/race/odds/solver';
import { bumpsAt, turnsAt, type Race } from '../../core/race/race';
import type { Rules } from '../../core/race/rules';
import { useChancesByTick } from '../../store/race-odds';
import { goTo, useRace } from '../../store/race-store';
import { useReadableTick } from '../../store/readable-tick';
import { hidesOdds, useSecrets } from '../../store/secrets';
import { RacerName } from '../course/cursor';
import { looksOf, tinted } from '../course/looks';
import { useRowWindow } from './use-row-window';

const ROW_HEIGHT = 30;

/** The lanes whose chance gets a column. Of two racers, one tells the story. */
function chanceLanes(rules: Rules, isHidden: boolean): number[] {
  if (isHidden) return [];
  return rules.racers.length === 2 ? [0] : range(0, rules.racers.length - 1);
}

/** The ticks played so far, newest first. */
export function LogTable({ height }: { height: number }): ReactElement {
  const race = useRace((state) => state.race);
  const tick = useReadableTick();
  const byTick = useChancesByTick();
  const isHidden = useSecrets(hidesOdds);
  const secretLane = useSecrets((secrets) => secrets.lane);
  const { first, end, onScroll } = useRowWindow(tick, ROW_HEIGHT, height - ROW_HEIGHT);

  const scroller = useRef<HTMLDivElement>(null);
  const shownTick = useRef(tick);
  const isScrolled = first > 0;
  useLayoutEffect(() => {
    const added = tick - shownTick.current;
    shownTick.current = tick;
    if (!isScrolled || !scroller.current || added === 0) return;
    // Someone reading old rows keeps their place while the race plays on; a jump shows its tick.
    scroller.current.scrollTop = useRace.getState().playing
      ? scroller.current.scrollTop + added * ROW_HEIGHT
      : 0;
  }, [tick, isScrolled]);

  return (
    <div
      className="log-scroller"
      ref={scroller}
      onScroll={onScroll}
      role="region"
      aria-label="Ticks so far"
      tabIndex={0}
    >
      <table className="log-table" aria-label="Move log" aria-rowcount={tick + 1}>
        <Head rules={race.rules} isHidden={isHidden} />
        <tbody>
          {first > 0 && <tr aria-hidden="true" style={{ height: first * ROW_HEIGHT }} />}
          {range(first, end - 1).map((row) => (
            <tr
              key={tick - row}
              aria-rowindex={row + 2}
              aria-current={row === 0 ? 'step' : undefined}
              onClick={() => goTo(tick - row)}
            >
              <Cells
                race={race}
                tick={tick - row}
                chances={byTick[tick - row]}
                isHidden={isHidden}
                secretLane={secretLane}
              />
            </tr>
          ))}
          {end < tick && <tr aria-hidden="true" style={{ height: (tick - end) * ROW_HEIGHT }} />}
        </tbody>
      </table>
      {tick === 0 && (
        <p className="log-empty soft">Press Play or Step. Every roll is written down here.</p>
      )}
    </div>
  );
}

const Head = memo(function Head({
  rules,
  isHidden,
}: {
  rules: Rules;
  isHidden: boolean;
}): ReactElement {
  return (
    <thead>
      <tr aria-rowindex={1}>
        <th className="log-tick">Tick</th>
        {rules.racers.map(({ name }, lane) => (
          <Fragment key={lane}>
            <th className="log-roll" aria-label={`${name} roll`}>
              Roll
            </th>
            <th className="log-move" aria-label={`${name} move`}>
              <RacerName rules={rules} lane={lane} />
            </th>
            <th className="log-step" aria-label={`${name} step`}>
              Step
            </th>
            <th className="log-at" aria-label={`${name} position`}>
              At
            </th>
          </Fragment>
        ))}
        {chanceLanes(rules, isHidden).map((lane) => (
          <th key={lane} className="log-chance">
            {rules.racers[lane].name} wins
          </th>
        ))}
      </tr>
    </thead>
  );
});

interface CellsProps {
  race: Race;
  tick: number;
  chances: Chances | undefined;
  isHidden: boolean;
  secretLane: number | null;
}

const Cells = memo(function Cells({
  race,
  tick,
  chances,
  isHidden,
  secretLane,
}: CellsProps): ReactElement {
  const looks = looksOf(race.rules);
  const bumps = bumpsAt(race, tick);
  return (
    <>
      <td>
        <button type="button" aria-label={`Go to tick ${formatNumber(tick)}`}>
          {formatNumber(tick)}
        </button>
      </td>
      {turnsAt(race, tick).map((turn, lane) => (
        <Fragment key={lane}>
          <td>
            <span className="log-face">{lane === secretLane ? '?' : turn.face}</span>
          </td>
          <td className="log-move">
            {turn.move.name}
            {turn.stoppedByStart && <span className="log-note"> stopped</span>}
            {bumps.includes(turn.position) && <span className="log-note"> {race.rules.bump}</span>}
          </td>
          <td>{formatSigned(turn.step)}</td>
          <td className="log-at" style={tinted(looks[lane].colour)}>
            {formatNumber(turn.position)}
          </td>
        </Fragment>
      ))}
      {chanceLanes(race.rules, isHidden).map((lane) => (
        <td key={lane}>{chances ? formatChance(chances.wins[lane]) : '…'}</td>
      ))}
    </>
  );
});
