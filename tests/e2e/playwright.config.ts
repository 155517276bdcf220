import { defineConfig } from '@playwright/test';
import { launchOptions } from '../../scripts/find-browser.js';

export default defineConfig({
  outputDir: '../../test-results',
  fullyParallel: true,
  workers: 2,
  timeout: 90_000,
  expect: { timeout: 15_000 },
  reporter: 'list',
  use: {
    launchOptions,
    actionTimeout: 45_000,
    viewport: { width: 1366, height: 768 },
    serviceWorkers: 'block',
  },
});
