import type { Rules } from '../core/race/rules';
import { notifyProblem } from './notices';
import { changeRules } from './rules-history';
import { saveLastEdited } from './saved-rules';

let hasWarned = false;

/** A change that someone made by hand. It is kept in the browser, in case the tab is closed. */
export function editRules(rules: Rules, gesture?: string): void {
  changeRules(rules, { isEdit: true, gesture });
  try {
    saveLastEdited(rules);
  } catch (error) {
    // Once is enough: this runs on every key press.
    if (!hasWarned) notifyProblem(error);
    hasWarned = true;
  }
}
