import { useMemo, useState, type ReactElement } from 'react';
import { KeySwitch, PrintPreview, Sheet } from '../../components/print/print-preview';
import { clamp, range } from '../../core/numbers';
import { runRace } from '../../core/race/race';
import { batchSeed } from '../../core/race/seed';
import { useRace } from '../../store/race-store';
import { CompactKey, TracingSheet } from './tracing-sheet';

const MOST_SHEETS = 40;
const MOST_TICKS = 100;

/** The present race as a pencil-and-paper exercise, for one student or a class. */
export default function Tracing({ onClose }: { onClose: () => void }): ReactElement {
  const { rules, seed } = useRace((state) => state.race);
  const [isKey, setIsKey] = useState(false);
  const [typed, setTyped] = useState({ sheets: '1', ticks: '20' });
  const limits = { sheets: MOST_SHEETS, ticks: MOST_TICKS };
  const [sheets, ticks] = (['sheets', 'ticks'] as const).map((field) =>
    clamp(Math.round(Number(typed[field])) || 1, 1, limits[field]),
  );
  const races = useMemo(
    () =>
      range(1, sheets).map((sheet) =>
        runRace(rules, sheets === 1 ? seed : batchSeed(seed, sheet), ticks),
      ),
    [rules, seed, sheets, ticks],
  );
  const box = (field: keyof typeof typed, label: string, value: number): ReactElement => (
    <label className="labelled">
      {label}
      <input
        className="field"
        type="number"
        min={1}
        max={limits[field]}
        value={typed[field]}
        onChange={(event) => setTyped({ ...typed, [field]: event.target.value })}
        onBlur={() => setTyped({ ...typed, [field]: String(value) })}
      />
    </label>
  );
  const options = (
    <>
      {box('sheets', 'Different sheets', sheets)}
      {box('ticks', 'Ticks', ticks)}
      <KeySwitch isKey={isKey} onChange={setIsKey} />
    </>
  );
  return (
    <PrintPreview title="Tracing exercise" onClose={onClose} options={options}>
      {isKey && sheets > 1 ? (
        <Sheet heading="Trace the race" detail={`${rules.name} · ${sheets} sheets`} isKey>
          {races.map((race, index) => (
            <CompactKey key={index} race={race} sheet={index + 1} />
          ))}
        </Sheet>
      ) : (
        races.map((race, index) => (
          <TracingSheet
            key={index}
            race={race}
            sheet={sheets > 1 ? index + 1 : null}
            isKey={isKey}
          />
        ))
      )}
    </PrintPreview>
  );
}
