import { useMemo } from 'react';
import { create } from 'zustand';
import { draftOf, readDraft, type Draft, type DraftProblem } from '../../core/race/draft';
import type { Rules } from '../../core/race/rules';
import { editRules } from '../../store/edit-rules';
import { useRace, useRules } from '../../store/race-store';

/** What has been typed over the rules in force. It outlives a visit to another view. */
const useTyped = create<{ typed: Draft | null }>(() => ({ typed: null }));

export function discardTyping(): void {
  useTyped.setState({ typed: null });
}

useRace.subscribe(({ race }, before) => {
  if (race.rules !== before.race.rules) discardTyping();
});

/** `field` names the box being typed in. Rules that add up take effect at once. */
export function changeDraft(typed: Draft, field?: string): void {
  const { rules } = readDraft(typed);
  if (rules) editRules(rules, field);
  useTyped.setState({ typed });
}

export function useDraft(): { rules: Rules; draft: Draft; problems: readonly DraftProblem[] } {
  const rules = useRules();
  const { typed } = useTyped();
  return useMemo(
    () => ({
      rules,
      draft: typed ?? draftOf(rules),
      problems: typed ? readDraft(typed).problems : [],
    }),
    [rules, typed],
  );
}
