import { paced } from './paced';

export interface Progress {
  readonly progress: number;
}

/**
 * Tells the page how far the present job is. It is a plain message, because a Comlink callback
 * would hold a port, and all that its caller held, until the worker next collected its garbage.
 */
export function progressReporter(): (fraction: number) => void {
  return paced((progress: number) => self.postMessage({ progress } satisfies Progress));
}
