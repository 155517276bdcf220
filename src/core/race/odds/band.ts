/** A linear rule that turns a row of numbers into another. */
export type RowMap = (row: Float64Array) => Float64Array;

/** The map's cell `i` draws only on cells `i − below` to `i + above`. */
export interface Band {
  readonly cells: number;
  readonly below: number;
  readonly above: number;
}

/**
 * Gives the map from `row` to the `x` for which `x − factor × map(x) = row`, by Gaussian
 * elimination. `map` must take averages and `factor` be under 1, so that no pivoting is needed.
 */
export function bandSolver(map: RowMap, factor: number, { cells, below, above }: Band): RowMap {
  const width = below + above + 1;
  const matrix = new Float64Array(cells * width);
  /** The entry in column `j` of row `i` is at `origin(i) + j`. */
  const origin = (i: number): number => i * (width - 1) + below;

  // Columns a band's width apart share no row, so one use of the map shows them all.
  for (let offset = 0; offset < width; offset++) {
    const comb = new Float64Array(cells);
    for (let j = offset; j < cells; j += width) comb[j] = 1;
    const columns = map(comb);
    for (let j = offset; j < cells; j += width) {
      for (let i = Math.max(0, j - above); i <= j + below && i < cells; i++) {
        matrix[origin(i) + j] = Number(i === j) - factor * columns[i];
      }
    }
  }

  for (let pivot = 0; pivot < cells; pivot++) {
    const source = origin(pivot);
    const end = Math.min(cells, pivot + above + 1);
    for (let i = pivot + 1; i <= pivot + below && i < cells; i++) {
      const target = origin(i);
      const multiple = (matrix[target + pivot] /= matrix[source + pivot]);
      if (multiple !== 0) subtract(matrix, target, source, multiple, pivot + 1, end);
    }
  }

  return (row) => {
    const x = row.slice();
    for (let i = 0; i < cells; i++) x[i] -= dot(matrix, origin(i), x, Math.max(0, i - below), i);
    for (let i = cells - 1; i >= 0; i--) {
      const known = dot(matrix, origin(i), x, i + 1, Math.min(cells, i + above + 1));
      x[i] = (x[i] - known) / matrix[origin(i) + i];
    }
    return x;
  };
}

function subtract(
  matrix: Float64Array,
  target: number,
  source: number,
  multiple: number,
  from: number,
  end: number,
): void {
  for (let j = from; j < end; j++) matrix[(target + j) | 0] -= multiple * matrix[(source + j) | 0];
}

// Two terms in a pass are twice as fast as one, which waits for the sum before it.
function dot(matrix: Float64Array, at: number, x: Float64Array, from: number, end: number): number {
  let total = 0;
  let j = from;
  for (; j < end - 1; j += 2) {
    total += matrix[(at + j) | 0] * x[j] + matrix[(at + j + 1) | 0] * x[j + 1];
  }
  return j < end ? total + matrix[(at + j) | 0] * x[j] : total;
}
