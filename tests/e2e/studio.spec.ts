import { chromium } from '@playwright/test';
import { launchOptions } from '../../scripts/find-browser.js';
import { button, downloaded, expect, expectAccessible, test } from './fixtures';

const log = (page) => page.getByRole('log', { name: 'Console' });
const editor = (page) => page.getByRole('textbox', { name: 'Logo program' });
const openFile = (page, text) =>
  page
    .getByLabel('Open', { exact: true })
    .setInputFiles({ name: 'mine.logo', mimeType: 'text/plain', buffer: Buffer.from(text) });

async function enter(page, line) {
  await page.getByLabel('Logo prompt').fill(line);
  await page.keyboard.press('Enter');
}

test('the guide leads from forward to a procedure, which survives a reload', async ({ page }) => {
  await page.goto('#/studio');
  await expectAccessible(page);
  const before = await page.locator('.scene canvas').screenshot();
  for (let step = 1; step <= 5; step++) {
    await expect(page.getByText(`${step} of 5.`)).toBeVisible();
    await page.locator('.guide code').click();
    await page.keyboard.press('Enter');
  }
  await enter(page, 'show pos');
  await expect(log(page)).toContainText('[0 50]');
  await page.keyboard.press('ArrowUp');
  await expect(page.getByLabel('Logo prompt')).toHaveValue('show pos');
  expect(await page.locator('.scene canvas').screenshot()).not.toEqual(before);
  await page.reload();
  await expect(editor(page)).toContainText('to square');
  await expect(button(page, 'Run square')).toBeVisible();
});

test('a fault is marked in place, Step shows the variables, and Stop stops', async ({ page }) => {
  await page.goto('#/studio');
  await openFile(page, 'make "n 5\nrihgt :n');
  await button(page, 'Run').click();
  await expect(log(page)).toContainText('Did you mean right?');
  await expect(page.locator('.cm-lintRange-error')).toHaveText('rihgt');

  await editor(page).fill('make "n 5\nforever [make "n :n + 1]');
  await button(page, 'Step').click();
  await expect(page.locator('.running-line')).toHaveText('make "n 5');
  await button(page, 'Step').click();
  await expect(page.getByRole('region', { name: 'Paused at' })).toContainText(/Line 2.*:n = 5/);
  await button(page, 'Resume').click();
  await button(page, 'Stop').click();
  await enter(page, 'make "m :n wait 9 print :m = :n');
  await expect(log(page)).toContainText('true');
});

test('real and on-screen keys reach a program, on a phone too', async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 740 });
  await page.goto('#/studio');
  await openFile(page, 'forever [make "k readchar type :k if :k = "j [type "!]]');
  await button(page, 'Run').click();
  await button(page, 'Press j').click();
  await page.keyboard.press('ArrowLeft');
  await expect(log(page)).toHaveText('j!left');
  await expectAccessible(page);
});

test('a hollow cube exports as STL, with its size and what was left out', async ({ page }) => {
  await page.goto('#/studio');
  await openFile(page, 'pu voxel 100 fd 90 lo 90 sr 90 voxel -80\nspot 5 print "done');
  await button(page, 'Run').click();
  await expect(log(page)).toContainText('done');
  await button(page, 'Export').click();
  expect(await downloaded(page, button(page, 'Picture (PNG)'), 'latin1')).toMatch(/^.PNG/s);
  await button(page, '3D print (STL)').click();
  await expect(page.getByRole('dialog')).toContainText(
    /100 × 100 × 100 mm\. Volume: 488,000.*spot on line 2/,
  );
  expect(await downloaded(page, button(page, 'Download STL'), 'latin1')).toHaveLength(84 + 24 * 50);
});

test("a link's program waits for Run and overwrites nothing, and the race becomes a program", async ({
  page,
}) => {
  await page.goto('#/studio');
  await editor(page).fill('print "shared');
  await button(page, 'Share').click();
  const link = await page.getByRole('textbox', { name: 'Link' }).inputValue();
  await page.keyboard.press('Escape');
  await editor(page).fill('print "mine');
  await page.goto(link);
  await expect(editor(page)).toHaveText('print "shared');
  await expect(log(page)).toBeEmpty();

  await page.getByRole('link', { name: 'Race' }).click();
  await button(page, 'Open in Studio').click();
  await expect(page.getByLabel('Project name')).toHaveValue('Slippery mountain');
  await button(page, 'Projects').click();
  await button(page, 'Open My first program').last().click();
  await expect(editor(page)).toHaveText('print "mine');
});

test('without WebGL it says so, and text programs run', async ({ baseURL }) => {
  const browser = await chromium.launch({
    ...launchOptions,
    args: [...launchOptions.args, '--disable-3d-apis'],
  });
  const page = await browser.newPage();
  await page.goto(`${baseURL}#/studio`);
  await expect(page.getByText('no 3D graphics')).toBeVisible();
  await enter(page, 'fd 10 print 6 * 7');
  await expect(log(page)).toContainText('42');
  await browser.close();
});
