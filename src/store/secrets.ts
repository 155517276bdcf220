import { create } from 'zustand';
import { NO_SECRETS, type Secrets } from '../core/race/link';

export const useSecrets = create<Secrets>(() => NO_SECRETS);

/** The odds follow from every racer's table, so a hidden table hides them too. */
export function hidesOdds(secrets: Secrets): boolean {
  return secrets.odds || secrets.lane !== null;
}
