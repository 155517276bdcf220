import { useMemo } from 'react';
import * as v from 'valibot';
import { create } from 'zustand';
import { draftOf, readDraft, type Draft, type DraftProblem } from '../../core/race/draft';
import type { Rules } from '../../core/race/rules';
import { editRules } from '../../store/edit-rules';
import { useRaceExtras } from '../../store/race-extras';
import { useRace, useRules } from '../../store/race-store';
import { readRecord, writeRecord } from '../../store/saved-record';

const KEY = 'draft';

const text = v.string();
/** Typing that does not add up to rules yet, and the rules that it was typed over, as JSON. */
const unfinishedSchema = v.nullable(
  v.object({
    format: v.literal(1),
    over: text,
    draft: v.object({
      name: text,
      start: text,
      finish: text,
      floor: v.boolean(),
      tieLane: v.number(),
      bump: text,
      racers: v.array(
        v.object({
          name: text,
          start: text,
          weights: v.array(v.number()),
          moves: v.array(v.object({ name: text, chance: text, steps: text })),
        }),
      ),
    }),
  }),
);

const rulesInForce = (): string => JSON.stringify(draftOf(useRace.getState().race.rules));

/** What has been typed over the rules in force. It outlives a visit to another view. */
const useTyped = create<{ typed: Draft | null; problems: readonly DraftProblem[] }>(() => ({
  typed: null,
  problems: [],
}));

function show(typed: Draft | null, problems: readonly DraftProblem[] = []): void {
  useTyped.setState({ typed, problems });
  useRaceExtras.setState({ hasUnusedEdits: problems.length > 0 });
}

function restoreUnfinished(): void {
  const saved = readRecord(KEY, unfinishedSchema, null);
  if (saved?.over === rulesInForce()) show(saved.draft, readDraft(saved.draft).problems);
  else show(null);
}

restoreUnfinished();
useRace.subscribe(({ race }, before) => {
  if (race.rules !== before.race.rules) restoreUnfinished();
});

export function discardTyping(): void {
  if (useTyped.getState().problems.length > 0) writeRecord(KEY, null);
  show(null);
}

/** `field` names the box being typed in. Rules that add up take effect at once. */
export function changeDraft(draft: Draft, field?: string): void {
  const { rules, problems } = readDraft(draft);
  if (rules) {
    discardTyping();
    editRules(rules, field);
  } else writeRecord(KEY, { format: 1, over: rulesInForce(), draft });
  show(draft, problems);
}

export function useDraft(): { rules: Rules; draft: Draft; problems: readonly DraftProblem[] } {
  const rules = useRules();
  const { typed, problems } = useTyped();
  return { rules, problems, draft: useMemo(() => typed ?? draftOf(rules), [rules, typed]) };
}
