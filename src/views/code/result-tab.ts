import { create } from 'zustand';

export const RESULT_TABS = ['Output', 'Checks'] as const;
export const RESULTS_ID = 'code-results';

type ResultTab = (typeof RESULT_TABS)[number];

export const useResultTab = create<ResultTab>(() => 'Output');

/** On a narrow screen the results are below the editor, so they are also scrolled to. */
export function showResults(tab: ResultTab): void {
  useResultTab.setState(tab);
  requestAnimationFrame(() =>
    document.getElementById(RESULTS_ID)?.scrollIntoView({ block: 'nearest' }),
  );
}
