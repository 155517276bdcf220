const REPORT_EVERY_MS = 120;

/** Passes on progress a few times a second at most, and not at all for quick jobs. */
export function paced<Value>(report: (value: Value) => void): (value: Value) => void {
  let last = performance.now();
  return (value) => {
    if (performance.now() - last < REPORT_EVERY_MS) return;
    last = performance.now();
    report(value);
  };
}
