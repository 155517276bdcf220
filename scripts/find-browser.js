import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

const NAMES = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable', 'chrome'];
const USUAL_PLACES = [
  '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
  '/Applications/Chromium.app/Contents/MacOS/Chromium',
  'C:\\Program Files\\Google\\Chrome\\Application\\chrome.exe',
];

export function findOnPath(name) {
  const folders = (process.env.PATH ?? '').split(delimiter);
  return folders.map((folder) => join(folder, name)).find((path) => existsSync(path));
}

/** `CHROME_PATH`, or an installed Chromium or Chrome. Undefined leaves the choice to Playwright. */
export function findBrowser() {
  const candidates = [...NAMES.map(findOnPath), ...USUAL_PLACES];
  return process.env.CHROME_PATH ?? candidates.find((path) => path && existsSync(path));
}

export const launchOptions = {
  executablePath: findBrowser(),
  args: ['--disable-background-networking', '--disable-component-update'],
};
