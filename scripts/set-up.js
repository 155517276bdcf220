// Brings a clone up to date: packages, the build and, with --browser, a browser to test in.
// It runs before anything is installed, so it uses Node alone.
import { execSync } from 'node:child_process';
import { readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { findBrowser, findOnPath } from './find-browser.js';

const run = (command) => execSync(command, { stdio: 'inherit' });
const changedAt = (path) => statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0;
const inside = (folder) =>
  readdirSync(folder, { recursive: true }).map((name) => join(folder, name));

if (changedAt('node_modules/.package-lock.json') < changedAt('package-lock.json')) {
  run('npm ci --include=dev --ignore-scripts --no-audit --no-fund');
}

const sources = ['index.html', 'vite.config.ts', 'package-lock.json'];
sources.push(...['src', 'public', 'scripts'].flatMap(inside));
const builtAt = Math.min(changedAt('dist/index.html'), changedAt('build/cli/main.js'));
if (sources.some((path) => changedAt(path) > builtAt)) run('npm run build');

if (process.argv.includes('--browser') && !findBrowser()) {
  const canUseApt = findOnPath('apt-get') && process.getuid?.() === 0;
  run(
    canUseApt ? 'apt-get update && apt-get install -y chromium' : 'npx playwright install chromium',
  );
}
