// Chernoff's bounds on what a racer can do, short of luck with a chance under `risk`.
// Every tilt gives a true bound, so a coarse search for the best one is enough.
import { range } from '../../numbers';
import type { Walk } from './walk';

const TILTS = range(-96, 16).map((power) => 2 ** (power / 4));

/** The logarithm of the average of e^(tilt × step). */
function growth({ groups }: Walk, tilt: number): number {
  const fall = -Math.abs(tilt);
  // An average too small to hold is rounded up, which keeps the bounds true.
  let average = 1e-300;
  for (const { low, high, chance } of groups) {
    const count = high - low + 1;
    const shareOfLargest = count > 1 ? Math.expm1(fall * count) / (count * Math.expm1(fall)) : 1;
    average += chance * shareOfLargest * Math.exp(Math.max(tilt * low, tilt * high));
  }
  return Math.log(average);
}

/** The ticks in which a racer will have covered a distance. A floor only helps it. */
export function ticksToCover(walk: Walk, distance: number, risk: number): number {
  const ticks = TILTS.map(
    (tilt) => (tilt * distance - Math.log(risk)) / Math.max(0, -growth(walk, -tilt)),
  );
  return Math.ceil(Math.min(...ticks));
}

/** The most ground that a racer gains (direction 1) or loses (−1) in any stretch of `ticks`. */
export function longestRun(walk: Walk, direction: 1 | -1, ticks: number, risk: number): number {
  const runs = TILTS.map(
    (tilt) => (ticks * Math.max(0, growth(walk, direction * tilt)) - Math.log(risk / ticks)) / tilt,
  );
  return Math.ceil(Math.min(...runs));
}

/** The most ground that a racer with no floor loses and then makes up again, within `ticks`. */
export function longestDetour(walk: Walk, ticks: number, risk: number): number {
  const [outward, back] = [-1, 1].map((way) => TILTS.map((tilt) => growth(walk, way * tilt)));
  const detours = TILTS.map((tiltOut, out) =>
    Math.min(
      ...TILTS.map(
        (tiltBack, home) =>
          (ticks * Math.max(0, outward[out], back[home]) - Math.log(risk)) / (tiltOut + tiltBack),
      ),
    ),
  );
  return Math.ceil(Math.min(...detours));
}
