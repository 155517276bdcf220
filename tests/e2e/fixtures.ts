import { readFile } from 'node:fs/promises';
import AxeBuilder from '@axe-core/playwright';
import { test as base, expect } from '@playwright/test';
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
  for (const colorScheme of ['dark', 'light']) {
    await page.emulateMedia({ colorScheme, reducedMotion: 'reduce' });
    const axe = new AxeBuilder({ page }).setLegacyMode();
    const { violations } = await (
      colorScheme === 'dark'
        ? axe.withRules(['color-contrast'])
        : axe.withTags(['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa'])
    ).analyze();
    expect(
      violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`)),
    ).toEqual([]);
  }
  expect(
    await page.evaluate(() => document.documentElement.scrollWidth - innerWidth),
  ).toBeLessThanOrEqual(0);
}
