import { useState, type ReactElement } from 'react';
import { LiveCourse } from '../../components/course/live-course';
import { ChanceBar } from '../../components/odds/chance-bar';
import { formatNumber } from '../../core/format';
import type { Rules } from '../../core/race/rules';
import { dialOf, withSetting, type Setting } from '../../core/race/settings';
import { useExactOdds } from '../../store/exact-odds';
import { useRules } from '../../store/race-store';
import { changeRules } from '../../store/rules-history';

/** Moving one slider puts the others back, so that only one thing differs from `base`. */
export function DialsPanel({
  base,
  settings,
}: {
  base: Rules;
  settings: readonly Setting[];
}): ReactElement {
  const rules = useRules();
  const odds = useExactOdds(rules).result;
  const [moved, setMoved] = useState<{ setting: Setting; value: number }>();
  const turn = (setting: Setting, value: number): void => {
    setMoved({ setting, value });
    changeRules(withSetting(base, setting, value), { isEdit: true, gesture: 'dial' });
  };
  return (
    <>
      <div className="card padded stack">
        <div aria-live="polite" aria-busy={!odds}>
          <ChanceBar rules={rules} chances={odds} />
        </div>
        {settings.map((setting) => {
          const dial = dialOf(base, setting);
          const value = moved?.setting === setting ? moved.value : dial.value;
          return (
            <label key={dial.label} className="dial">
              <span>{dial.label}</span>
              <input
                type="range"
                min={dial.span[0]}
                max={dial.span[1]}
                value={value}
                onChange={(event) => turn(setting, event.target.valueAsNumber)}
              />
              <b aria-hidden="true">{formatNumber(value) + dial.unit}</b>
            </label>
          );
        })}
      </div>
      <div className="card stage">
        <LiveCourse />
      </div>
    </>
  );
}
