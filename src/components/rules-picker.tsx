import type { ReactElement } from 'react';
import { PRESETS } from '../core/race/presets';
import { sameRules } from '../core/race/rules';
import { useRules } from '../store/race-store';
import { changeRules } from '../store/rules-history';

/** Chooses the rules that Race, Lab and Lessons share. */
export function RulesPicker(): ReactElement {
  const rules = useRules();
  const choices = Object.entries(PRESETS);
  const chosen = choices.find(([, choice]) => sameRules(choice, rules))?.[0];
  const choose = (key: string): void => changeRules(new Map(choices).get(key) ?? rules);
  return (
    <select
      className="field rules-picker"
      aria-label="Rules"
      value={chosen ?? ''}
      onChange={(event) => choose(event.target.value)}
    >
      {chosen === undefined && <option value="">{rules.name}</option>}
      {choices.map(([key, choice]) => (
        <option key={key} value={key}>
          {choice.name}
        </option>
      ))}
    </select>
  );
}
