import { chromium } from '@playwright/test';
import { launchOptions } from '../../scripts/find-browser.js';
import { button, downloaded, expect, expectAccessible, test } from './fixtures';

const log = (page) => page.getByRole('log', { name: 'Console' });
const editor = (page) => page.getByRole('textbox', { name: 'Logo program' });
const scene = (page) => page.getByRole('application');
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

test('the guide, the prompt and the turtle share the screen of a tablet or a phone', async ({
  page,
}) => {
  await page.goto('#/studio');
  for (const [width, height] of [
    [768, 950],
    [1024, 690],
    [360, 740],
  ]) {
    await page.setViewportSize({ width, height });
    for (const part of [page.locator('.scene'), page.locator('.guide'), button(page, 'Do it')])
      await expect(part).toBeInViewport({ ratio: 0.99 });
  }
});

test('a game takes the keys each time it starts, but a line at the prompt leaves them there', async ({
  page,
}) => {
  await page.goto('#/studio');
  await openFile(page, 'to game\nforever [type readchar]\nend');
  for (const start of ['Run', 'Run', 'Run game']) {
    await button(page, start).click();
    await expect(scene(page)).toBeFocused();
  }
  await button(page, 'Stop').click();
  await enter(page, 'type 6 * 7');
  await expect(log(page)).toContainText('42');
  await expect(page.getByLabel('Logo prompt')).toBeFocused();
  await enter(page, 'print 1');
  await expect.poll(() => log(page).textContent()).toContain('42\n? print 1');

  await page.getByRole('tab', { name: 'Gallery' }).click();
  await page.locator('.gallery button').last().click();
  await expect(scene(page)).toBeFocused();
});

test('the editor suggests, explains and matches, and Help does not cost what can be undone', async ({
  page,
}) => {
  await page.goto('#/studio');
  await editor(page).pressSequentially('repeat 4 [forw');
  await page.getByRole('option', { name: /^forward/ }).click();
  await expect(page.locator('.cm-panels')).toContainText('forward');
  await expect(page.locator('.cm-matchingBracket')).toHaveText(['[', ']']);
  await page.getByRole('tab', { name: 'Help' }).click();
  await page.getByRole('tab', { name: 'Program' }).click();
  await editor(page).press('Control+z');
  await expect(editor(page)).not.toContainText('forward');
});

test('the mouse and the keys move the view, and Reset brings it back', async ({ page }) => {
  await page.goto('#/studio');
  await enter(page, 'voxel 40 print "done');
  await expect(log(page)).toHaveText(/done\s+done/);
  const pixels = () => page.locator('.scene canvas').evaluate((canvas) => canvas.toDataURL());
  await page.waitForTimeout(1000);
  const home = await pixels();
  const drag = async (mouseButton) => {
    await scene(page).hover();
    await page.mouse.down({ button: mouseButton });
    await page.mouse.move(700, 200);
    await page.mouse.up({ button: mouseButton });
  };
  for (const move of [
    () => drag('left'),
    () => drag('right'),
    () =>
      scene(page)
        .hover()
        .then(() => page.mouse.wheel(0, 300)),
    ...['ArrowLeft', 'Shift+ArrowUp', '+', 'f'].map((key) => () => scene(page).press(key)),
  ]) {
    await move();
    await expect.poll(async () => (await pixels()) === home).toBe(false);
    await button(page, 'Reset the view').click();
    await expect.poll(async () => (await pixels()) === home).toBe(true);
  }
});

test('a program that draws without end leaves the page free to stop it', async ({ baseURL }) => {
  // Its last frame would hold up the next test in a shared browser.
  const browser = await chromium.launch(launchOptions);
  const page = await browser.newPage();
  await page.goto(`${baseURL}#/studio`);
  await openFile(page, 'forever [fd 10 rt 91 ico 3]');
  await button(page, 'Run').click();
  await expect(log(page)).toContainText('too many shapes to show');
  const longestHoldUp = await page.evaluate(async () => {
    let longest = 0;
    for (let look = 0; look < 50; look++) {
      const began = performance.now();
      await new Promise((resolve) => setTimeout(resolve, 20));
      longest = Math.max(longest, performance.now() - began);
    }
    return longest;
  });
  await browser.close();
  // Waiting for one such frame, drawn in software, would take several seconds.
  expect(longestHoldUp).toBeLessThan(1000);
});

test('a run waits while another view is shown, and a dead worker is replaced', async ({ page }) => {
  await page.goto('#/studio');
  await openFile(page, 'forever [fd 1 wait 1]');
  await button(page, 'Run').click();
  await page.getByRole('link', { name: 'Lessons' }).click();
  await page.getByRole('link', { name: 'Studio', exact: true }).click();
  await button(page, 'Resume').click();
  for (const { death, message } of [
    { death: () => void setTimeout(() => JSON.parse('')), message: 'stopped unexpectedly' },
    { death: () => void setTimeout(() => self.close()), message: 'restarted' },
  ]) {
    await page
      .workers()
      .findLast((worker) => worker.url().includes('logo'))
      .evaluate(death);
    if (message === 'restarted') await button(page, 'Stop').click();
    await expect(log(page)).toContainText(message);
    await enter(page, 'print 6 * 7 wait 6000');
    await expect(log(page)).toHaveText(new RegExp(`${message}.*42`, 's'));
  }
});

test('typing goes on through a second tab, full storage and a damaged entry', async ({
  page,
  context,
}) => {
  await page.goto('#/studio');
  await editor(page).fill('fd 1');
  const other = await context.newPage();
  await other.goto(page.url());
  await editor(other).fill('fd 2');
  await other.close();
  await editor(page).press('End');
  await page.keyboard.type('234');
  await expect(editor(page)).toHaveText('fd 1234');
  await expect(page.getByLabel('Project name')).toHaveValue('My first program (copy)');

  await page.evaluate(() => {
    localStorage.setItem('slow-and-steady/logo/bad', `{"text":"${'fd 3 '.repeat(20)}`);
    for (let size = 2 ** 22, key = 0; size >= 1; key++) {
      try {
        localStorage.setItem(String(key), 'x'.repeat(size));
      } catch {
        size >>= 1;
      }
    }
  });
  await page.keyboard.type(' rt 90 rt 90 ');
  await expect(page.getByRole('alert')).toContainText('storage is full');
  await button(page, 'Projects').click();
  await button(page, 'Delete My first program').click();
  await page.getByRole('dialog').getByText('Delete for good?').click();
  await expect(page.getByText('storage is full')).toBeHidden();
  await page.reload();
  await expect(editor(page)).toContainText('fd 1234 rt 90 rt 90');
  await button(page, 'Projects').click();
  await button(page, 'Open Damaged project').click();
  await expect(editor(page)).toContainText('fd 3');
});

test('sounds play until muted, and a flat drawing exports as SVG', async ({ page }) => {
  await page.goto('#/studio');
  await page.evaluate(() => {
    window.sounds = 0;
    const stop = Reflect.get(AudioScheduledSourceNode.prototype, 'stop');
    AudioScheduledSourceNode.prototype.stop = function (when) {
      window.sounds++;
      stop.call(this, when);
    };
  });
  await enter(page, 'toot 440 2 playsound "explosion print 6 * 7');
  await expect(log(page)).toContainText('42');
  await button(page, 'Mute').click();
  await enter(page, 'toot 440 2 repeat 4 [fd 50 rt 90] print 7 * 8');
  await expect(log(page)).toContainText('56');
  expect(await page.evaluate(() => window.sounds)).toBe(2);
  await button(page, 'Export').click();
  expect(await downloaded(page, button(page, 'Flat drawing (SVG)'))).toContain('<svg');
});

test('Run loses nothing of its start when it cuts short a program that is waiting', async ({
  page,
}) => {
  await page.goto('#/studio');
  await openFile(page, 'voxel 9 print "begun forever [wait 60 ico 3]');
  for (let run = 0; run < 4; run++) {
    await button(page, 'Run').click();
    await expect(log(page)).toHaveText('begun');
  }
});
