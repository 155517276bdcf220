/** Long enough for the race to have loaded before the rest of the app starts to download. */
const SETTLE_MS = 1500;

/**
 * Keeps the whole app in the browser. A new version downloads in the background and takes over
 * only when every tab of the old one has closed, so no open page loses its files or is reloaded.
 */
export function keepOffline(): void {
  // Browsers offer service workers only over HTTPS or on this computer.
  if (!import.meta.env.PROD || !('serviceWorker' in navigator)) return;
  const register = (): void =>
    void navigator.serviceWorker.register('sw.js').catch(() => undefined);
  setTimeout(register, SETTLE_MS);
  // A download that bad Wi-Fi cut short is tried again.
  addEventListener('online', register);
}
