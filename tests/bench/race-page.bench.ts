import { readFileSync } from 'node:fs';
import { NO_SECRETS, printLink } from '../../src/core/race/link';
import { rulesOf } from '../support/data';
import { inPage, median, timePress } from './measure';

const linkTo = (steps) =>
  `#/?${printLink({ rules: rulesOf(10_000, Array(6).fill(steps)), seed: '1', tick: 0, secrets: NO_SECRETS })}`;

/** Plays at 200 ticks a second, starting a new race whenever one ends, and counts the frames. */
async function playFlatOut(page) {
  for (let stop = 0; stop < 10; stop++) await page.keyboard.press('ArrowUp');
  return page.evaluate(async () => {
    const play = document.querySelector('.transport .primary');
    const began = performance.now();
    let frames = 0;
    for (; performance.now() - began < 5000; frames++) {
      if (play.textContent === 'Play') play.click();
      await new Promise(requestAnimationFrame);
    }
    return { 'frames a second': Math.round(frames / 5) };
  });
}

/** The memory that the page's process, workers included, holds for itself. Linux only. */
async function megabytes(browser) {
  const { processInfo } = await (
    await browser.newBrowserCDPSession()
  ).send('SystemInfo.getProcessInfo');
  const renderers = processInfo.filter(({ type }) => type === 'renderer');
  const sizes = renderers.map(({ id }) =>
    Number(/RssAnon:\s+(\d+)/.exec(readFileSync(`/proc/${id}/status`, 'utf8'))[1]),
  );
  return Math.round(Math.max(...sizes) / 1024);
}

async function atTheLimits(page, browser) {
  const played = await playFlatOut(page);
  await timePress(page, 'Finish');
  await timePress(page, 'Back', 'Tie:');
  await page.waitForTimeout(5000);
  return { ...played, MB: await megabytes(browser) };
}

async function pressEach(page) {
  const times = {};
  for (const name of ['Step', 'Back', 'Finish', 'New race']) {
    const samples = [];
    for (let press = 0; press < 5; press++) samples.push(await timePress(page, name));
    times[`${name}, ms`] = median(samples);
  }
  return times;
}

export default async function racePage() {
  console.table({
    'top speed': await inPage('#/?seed=1', 1, playFlatOut),
    'top speed, CPU slowed 4x': await inPage('#/?seed=1', 4, playFlatOut),
    'limits, backward racers': await inPage(linkTo([3, -5, 1, 0]), 1, atTheLimits),
    'limits, forward racers': await inPage(linkTo([3, -2, 1, 0]), 1, atTheLimits),
  });
  console.table({ 'CPU slowed 4x': await inPage('#/?seed=1', 4, pressEach) });
}
