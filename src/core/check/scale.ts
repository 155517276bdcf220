// How far a racer is shown to go for one step: 1 column, 3 pixels, or 600/69 of them.
import { sum } from '../numbers';
import { chancesByStep } from './fit';

/** Steps cut short at either end may be odd sizes, but they are rarer than this. */
const RARE = 0.03;
const NEAR = 1e-4;

/** The longest length that goes into each of these a whole number of times, or nearly. */
function unitOf(lengths: readonly number[]): number {
  const measure = (a: number, b: number): number =>
    b < NEAR ? a : measure(b, Math.abs(a - b * Math.round(a / b)));
  return lengths.map(Math.abs).reduce((unit, length) => measure(length, unit), 0);
}

/** Of the scales that make the usual travel whole steps, the one that makes most of it the rules' steps. */
export function scaleOf(
  travel: readonly number[],
  wanted: readonly Map<number, number>[],
): number | undefined {
  const shares = [
    ...chancesByStep(
      travel.map((step) => ({ step: Number(step.toFixed(8)), chance: 1 / travel.length })),
    ),
  ];
  const steps = wanted.flatMap((chances) => [...chances]);
  const unitAbove = (least: number, table: [number, number][], parts = 1): number =>
    unitOf(table.filter(([, share]) => share / parts > least).map(([step]) => step));
  const unit = Math.sign(sum(travel)) * unitAbove(RARE, shares);
  const fitOf = (scale: number): number =>
    sum(
      shares.map(([length, share]) =>
        steps.some(([step]) => Math.abs(length / scale - step) < 10 * NEAR) ? share : 0,
      ),
    );
  return [unit / unitAbove(0, steps), unit / unitAbove(RARE, steps, wanted.length), 1]
    .filter((scale) => unit !== 0 && Number.isFinite(scale))
    .toSorted((a, b) => fitOf(b) - fitOf(a))
    .at(0);
}
