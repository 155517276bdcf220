import { startTransition, useLayoutEffect, useState } from 'react';

export interface Size {
  readonly width: number;
  readonly height: number;
}

/** For an element that has no size of its own, as when it is hidden. */
const GUESS: Size = { width: 800, height: 280 };

/**
 * An element's inner size, for drawings that are laid out in real pixels so their text stays sharp.
 * It is null until the element is in the page, so that nothing is built for the wrong size.
 */
export function useSize(): [Size | null, (element: HTMLElement | null) => void] {
  const [element, setElement] = useState<HTMLElement | null>(null);
  const [size, setSize] = useState<Size | null>(null);
  useLayoutEffect(() => {
    if (!element) return undefined;
    const measure = (): void => {
      const { clientWidth: width, clientHeight: height } = element;
      startTransition(() =>
        setSize((old) => {
          if (width === 0) return old ?? GUESS;
          return old?.width === width && old.height === height ? old : { width, height };
        }),
      );
    };
    measure();
    const observer = new ResizeObserver(measure);
    observer.observe(element);
    return () => observer.disconnect();
  }, [element]);
  return [size, setElement];
}
