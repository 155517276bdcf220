import type { ReactElement } from 'react';
import { Button } from '../../components/ui/button';
import { downloadCsv } from '../../components/ui/download';
import { CHECK_NAMES, CHECKS, resultRows } from '../../core/check/report';
import { csvLines } from '../../core/csv';
import { plural } from '../../core/format';
import { fileName } from '../../core/text';
import { useRules } from '../../store/race-store';
import { checkWaiting, clearFiles, stopChecking, useChecks } from './checks-store';
import { ResultMark } from './verdicts';

export function DownloadResults(): ReactElement {
  const files = useChecks((state) => state.files);
  const { name } = useRules();
  const checked = files.flatMap((file) =>
    file.report ? [{ name: file.name, report: file.report }] : [],
  );
  return (
    <Button
      icon="download"
      disabled={files.length === 0 || checked.length < files.length}
      onClick={() =>
        downloadCsv(fileName(`${name} results`, 'csv'), [csvLines(resultRows(checked))])
      }
    >
      Download results
    </Button>
  );
}

export function ClassTable(): ReactElement | null {
  const { files, shownId, isChecking } = useChecks();
  if (files.length === 0) return null;
  const done = files.filter((file) => file.report).length;
  const right = files.filter(({ report }) =>
    CHECK_NAMES.every((check) => report?.verdicts[check].result === 'pass'),
  ).length;
  return (
    <section className="card padded stack class-results" aria-label="The class">
      <div className="row">
        <h2 aria-live="polite" aria-busy={isChecking}>
          {done < files.length
            ? `${done} of ${plural(files.length, 'file')} checked`
            : `${plural(files.length, 'file')}: ${right} with all six checks passed`}
        </h2>
        {done < files.length && (
          <progress aria-label="Files checked" value={done} max={files.length} />
        )}
        {done < files.length && (
          <Button onClick={isChecking ? stopChecking : () => void checkWaiting()}>
            {isChecking ? 'Stop checking' : 'Check the rest'}
          </Button>
        )}
        <Button look="quiet" className="push" onClick={clearFiles}>
          Clear the table
        </Button>
      </div>
      <div className="class-scroller" role="region" aria-label="Results by file" tabIndex={0}>
        <table className="data-table">
          <thead>
            <tr>
              <th>File</th>
              {CHECK_NAMES.map((check) => (
                <th key={check} className="words" title={CHECKS[check]}>
                  {check}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {files.map(({ id, name, report }) => (
              <tr key={id}>
                <th scope="row">
                  <Button
                    look="quiet"
                    aria-pressed={id === shownId}
                    disabled={!report}
                    onClick={() => useChecks.setState({ shownId: id })}
                  >
                    {name}
                  </Button>
                </th>
                {CHECK_NAMES.map((check) => (
                  <td key={check} className="words" title={report?.verdicts[check].says}>
                    {report ? <ResultMark result={report.verdicts[check].result} /> : '…'}
                  </td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </div>
      <p className="soft small">Choose a file to see its evidence.</p>
    </section>
  );
}
