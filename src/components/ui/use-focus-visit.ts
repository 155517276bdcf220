import { useLayoutEffect, useEffect, useState, type RefObject } from 'react';

/** For something that covers the page: takes the focus on opening, and gives it back on closing. */
export function useFocusVisit(target?: RefObject<HTMLElement | null>): void {
  const [opener] = useState(() => document.activeElement);
  useLayoutEffect(() => target?.current?.focus(), [target]);
  useEffect(
    () => () => {
      if (opener instanceof HTMLElement) opener.focus();
    },
    [opener],
  );
}
