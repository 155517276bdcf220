import { useState, type UIEvent } from 'react';

const SPARE_ROWS = 1;

export interface RowWindow {
  readonly first: number;
  readonly end: number;
  readonly onScroll: (event: UIEvent<HTMLElement>) => void;
}

/**
 * Which of many equal rows are in view. A general virtual list measures every row again when the
 * count changes, and here it changes on every frame.
 */
export function useRowWindow(count: number, rowHeight: number, viewHeight: number): RowWindow {
  const [topRow, setTopRow] = useState(0);
  const inView = Math.ceil(viewHeight / rowHeight);
  const top = Math.max(0, Math.min(topRow, count - inView));
  return {
    first: Math.max(0, top - SPARE_ROWS),
    end: Math.min(count, top + inView + SPARE_ROWS),
    onScroll: (event) => setTopRow(Math.floor(event.currentTarget.scrollTop / rowHeight)),
  };
}
