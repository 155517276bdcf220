import { capitalise, formatNumber } from '../format';
import type { Rules } from '../race/rules';
import type { Model } from './model';
import { fail, pass, unknown, type Verdict } from './report';
import type { Steering } from './steering';
import { yourRacer } from './table-checks';

export interface FloorFinding {
  readonly verdict: Verdict;
  /** A slip that ends ahead of the start throws doubt on where the program thinks the course begins. */
  readonly isStartInDoubt?: boolean;
}

/** Each racer takes each of its slips over the start line, and then steps forward to show where it really was. */
export function checkFloor(steering: Steering, model: Model, rules: Rules): FloorFinding {
  const { start, floor } = rules;
  let isSeen = false;
  let isMissed = false;
  for (const [lane, steps] of steering.steps.entries()) {
    const isPrinted = /^(track|symbol|bar)/.test(model.racers[lane]?.channel ?? '');
    const ahead = steps.filter((step) => step > 0);
    if (ahead.length === 0) continue;
    const [small, big] = [ahead[0], ahead[ahead.length - 1]];
    for (const slip of steps.filter((step) => step < 0).slice(0, 3)) {
      for (const runUp of [[], [small]]) {
        const from = steering.starts[lane] + (runUp[0] ?? 0);
        const slips = Array<number>(Math.floor((from - start) / -slip) + 1).fill(slip);
        const path = [...runUp, ...slips, big, big];
        // The others move on out of the way, so that no letter hides another.
        const plan = steering.steps.map((own, other) =>
          other === lane
            ? path
            : path.map((_, tick) =>
                tick < 2 ? own[own.length - 1] : (own.find((step) => step >= 0) ?? 0),
              ),
        );
        const { shownAt, script } = steering.run(plan, 0, lane);
        const slipTick = runUp.length + slips.length;
        let position = steering.starts[lane];
        let wasShown = false;
        for (const [index, step] of path.entries()) {
          const before = position;
          position = floor ? Math.max(start, position + step) : position + step;
          const shown = shownAt(lane, index + 1);
          const canShow = position >= start || !isPrinted;
          if (shown === undefined || !canShow || position >= rules.finish || index + 1 < slipTick)
            continue;
          wasShown = true;
          if (shown === position) continue;
          const who = capitalise(yourRacer(rules.racers[lane]));
          const [was, should] = [shown, position].map(formatNumber);
          const says =
            index + 1 === slipTick
              ? `${who} slipped back ${-slip} from ${formatNumber(before)} on tick ${slipTick}, and ended on ${was}; it should be on ${should}.`
              : `${who} slipped back ${-slip} over the start on tick ${slipTick}. After tick ${index + 1} it was on ${was}; it should be on ${should}.`;
          const hint = floor
            ? 'After a slip, what should happen if the position is less than the start?'
            : 'These rules have no floor: a slip can go behind the start.';
          const isWrapped = shown > (start + rules.finish) / 2 && isPrinted;
          return {
            verdict: fail(says, hint, script),
            isStartInDoubt: floor && shown > position && !isWrapped,
          };
        }
        isSeen ||= wasShown;
        isMissed ||= !wasShown;
      }
    }
  }
  if (isSeen)
    return {
      verdict: pass(
        floor
          ? 'Every slip over the start line stopped on it.'
          : 'Slips go behind the start, as these rules say.',
      ),
    };
  return {
    verdict:
      isMissed || steering.steps.flat().some((step) => step < 0)
        ? unknown('No racer could be seen just after a slip at the start.')
        : pass('No racer can slip.'),
  };
}
