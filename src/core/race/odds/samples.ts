import { addShare, type Series } from './series';

const KNOTS = 8;
/** In radians of the series' quickest change. The error is then about 10⁻¹³ of its largest value. */
const KNOT_SPACING = 0.25;

/** A series' values at 0, 1, 2 …. It is summed at a few knots, with a polynomial between them. */
export function* samplesOf(series: Series): Generator<Float64Array, never> {
  const knots = [{ time: 0, values: series.at(0) }];
  const sample = new Float64Array(knots[0].values.length);
  for (let time = 0; ; time++) {
    while (knots.length < KNOTS || knots[KNOTS / 2].time < time) {
      const last = knots[knots.length - 1].time;
      const next = last + Math.ceil(KNOT_SPACING / series.paceAt(last));
      if (knots.push({ time: next, values: series.at(next) }) > KNOTS) knots.shift();
    }
    interpolate(knots, time, sample);
    yield sample;
  }
}

/** Lagrange's formula. */
function interpolate(
  knots: readonly { time: number; values: Float64Array }[],
  time: number,
  sample: Float64Array,
): void {
  sample.fill(0);
  for (const knot of knots) {
    let top = 1;
    let bottom = 1;
    for (const other of knots) {
      if (other === knot) continue;
      top *= time - other.time;
      bottom *= knot.time - other.time;
    }
    addShare(sample, knot.values, top / bottom);
  }
}
