import { useMemo, useSyncExternalStore } from 'react';

/** Whether a media query holds, for a layout that CSS alone cannot give. */
export function useMedia(query: string): boolean {
  const [subscribe, matches] = useMemo(() => {
    const list = matchMedia(query);
    const listen = (onChange: () => void): (() => void) => {
      list.addEventListener('change', onChange);
      return () => list.removeEventListener('change', onChange);
    };
    return [listen, () => list.matches] as const;
  }, [query]);
  return useSyncExternalStore(subscribe, matches);
}
