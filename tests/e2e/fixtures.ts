import { readFile } from 'node:fs/promises';

import { test as base, expect } from '@playwright/test';
import axe from 'axe-core';
import { startHost } from '../support/static-host.js';

/** Every test runs from a sub-path, and fails on a page error or a request to another origin. */
export const test = base.extend({
  baseURL: async ({ browserName: _browserName }, provide) => {
    const host = await startHost();
    await provide(host.url);
    host.stop();
  },
  page: async ({ page }, provide) => {
    const faults = [];
    page.on('pageerror', (error) => faults.push(error.message));
    page.on('request', (request) => {
      if (/^https?:\/\/(?!127\.0\.0\.1:)/.test(request.url())) faults.push(request.url());
    });
    await provide(page);
    expect(faults).toEqual([]);
  },
});

export { expect };

export const button = (page, name) => page.getByRole('button', { name, exact: true });
export const tickSlider = (page) => page.getByRole('slider', { name: 'Tick', exact: true });
export const probability = (page) => page.getByRole('region', { name: 'Probability' });

export async function downloaded(page, control, encoding = 'utf8') {
  const [download] = await Promise.all([page.waitForEvent('download'), control.click()]);
  return readFile(await download.path(), encoding);
}

/** WCAG 2.2 AA in both themes, and nothing wider than the window. */
export async function expectAccessible(page) {
  // Loading axe takes longer than running it.
  if (!(await page.evaluate(() => 'axe' in window))) await page.evaluate(axe.source);
  for (const [colorScheme, runOnly] of [
    ['dark', ['color-contrast']],
    ['light', ['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa']],
  ]) {
    await page.emulateMedia({ colorScheme, reducedMotion: 'reduce' });
    const violations = await page.evaluate(
      async (options) => (await window.axe.run(options)).violations,
      { runOnly, iframes: false, resultTypes: ['violations'] },
    );
    expect(
      violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`)),
    ).toEqual([]);
  }
  expect(
    await page.evaluate(() => document.documentElement.scrollWidth - innerWidth),
  ).toBeLessThanOrEqual(0);
}
