import type { ReactElement } from 'react';
import { ChanceBar } from '../../components/odds/chance-bar';
import { Button } from '../../components/ui/button';
import { CHECK_NAMES, CHECKS, type Verdict } from '../../core/check/report';
import { formatChance } from '../../core/format';
import type { Rules } from '../../core/race/rules';
import { useExactOdds } from '../../store/exact-odds';
import { useRules } from '../../store/race-store';
import { pythonProjects, useChecks } from './checks-store';
import { playProgram } from './player';

const SIGNS = { pass: '✓', fail: '✗', unknown: '?' };
const ORDER = ['fail', 'unknown', 'pass'];

export function ResultMark({ result }: { result: Verdict['result'] }): ReactElement {
  return (
    <span className={`result ${result}`}>
      <span aria-hidden="true">{SIGNS[result]} </span>
      {result}
    </span>
  );
}

export const OUTPUT_ID = 'python-output';

/** What the checker found in the chosen program, faults first. */
export function Verdicts(): ReactElement | null {
  const { own, files, shownId, isChecking } = useChecks();
  const editorText = pythonProjects.use((state) => state.current.text);
  const shown = [own, ...files].find((one) => one?.id === shownId);
  if (!shown || (!shown.report && !isChecking)) return null;
  const { name, text, report } = shown;
  const passes = CHECK_NAMES.filter((check) => report?.verdicts[check].result === 'pass').length;
  const watch = ({ script }: Verdict): void => {
    void playProgram(text, script);
    document.getElementById(OUTPUT_ID)?.scrollIntoView({ block: 'nearest' });
  };
  return (
    <section className="card padded stack verdicts" aria-label="Checks">
      <div className="row">
        <h2 aria-live="polite">
          {report ? `${name}: ${passes} of ${CHECK_NAMES.length} checks pass` : `Checking ${name}…`}
        </h2>
        {shown !== own && !shown.isUnread && (
          <Button
            look="quiet"
            className="push"
            onClick={() => pythonProjects.open(name.replace(/\.py$/i, ''), text, { isKept: false })}
          >
            Open in the editor
          </Button>
        )}
      </div>
      {shown === own && text !== editorText && (
        <p className="problem small">
          The program has changed since this check. Press Check again.
        </p>
      )}
      {report ? (
        <ul>
          {CHECK_NAMES.toSorted(
            (a, b) =>
              ORDER.indexOf(report.verdicts[a].result) - ORDER.indexOf(report.verdicts[b].result),
          ).map((check) => {
            const verdict = report.verdicts[check];
            return (
              <li key={check}>
                <ResultMark result={verdict.result} />
                <div className="stack">
                  <p>
                    <b>{check}</b> <span className="soft">{CHECKS[check]}</span>
                  </p>
                  {verdict.result !== 'pass' && <p>{verdict.says}</p>}
                  {verdict.hint && <p className="hint">Hint: {verdict.hint}</p>}
                  {check === 'moves' && report.playedRules && (
                    <PlayedOdds played={report.playedRules} />
                  )}
                  {verdict.script && (
                    <Button icon="play" onClick={() => watch(verdict)}>
                      Watch the run that shows it
                    </Button>
                  )}
                </div>
              </li>
            );
          })}
        </ul>
      ) : (
        <progress aria-label="Checking" />
      )}
    </section>
  );
}

function PlayedOdds({ played }: { played: Rules }): ReactElement {
  const should = useExactOdds(useRules()).result;
  return (
    <div className="played-odds">
      <p className="small">With your table, the exact chances of winning become:</p>
      <ChanceBar
        rules={played}
        chances={useExactOdds(played).result}
        noteFor={(lane) => (should ? `should be ${formatChance(should.wins[lane])}` : '')}
      />
    </div>
  );
}
