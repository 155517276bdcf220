import { readFileSync } from 'node:fs';
import { inPage, timePress } from './measure';

// The gallery's helix waits so that it can be watched, which is no part of building it.
const HELIX = readFileSync('src/views/studio/gallery/06-helix.logo', 'utf8').replaceAll(
  'wait 1',
  'wait 0',
);
const STROKES = 'repeat 100000 [setpc 1 + repcount % 14 fd 200 rt 179.1 up 0.3]';
const ENDLESS = {
  'a busy loop': 'make "l iseq 1 100000 forever [make "l reverse :l]',
  'endless printing': 'forever [print "hello]',
  'endless strokes': 'forever [fd 100 rt 91 up 1]',
  'endless solids': 'forever [fd 10 rt 91 up 1 ico 3]',
};

/** Counts WebGL's own draw calls, and the frames that they belong to. */
function countDrawing(page) {
  return page.evaluate(() => {
    const context = WebGL2RenderingContext.prototype;
    window.drawing = { frames: 0, calls: 0 };
    for (const name of [
      'clear',
      'drawArrays',
      'drawElements',
      'drawArraysInstanced',
      'drawElementsInstanced',
    ]) {
      const original = context[name];
      context[name] = function (...inputs) {
        if (name === 'clear') window.drawing = { frames: window.drawing.frames + 1, calls: 0 };
        else window.drawing.calls++;
        return original.apply(this, inputs);
      };
    }
  });
}

async function load(page, program) {
  await page
    .getByLabel('Open', { exact: true })
    .setInputFiles({ name: 'bench.logo', mimeType: 'text/plain', buffer: Buffer.from(program) });
  await page.waitForTimeout(1000);
}

/** Until the text is in the console. It does not wait for a frame: here those are drawn in software. */
function timeUntilPrinted(page, press, text) {
  return page.evaluate(
    async ([label, wanted]) => {
      const began = performance.now();
      [...document.querySelectorAll('button')].find((one) => one.textContent === label).click();
      while (!document.querySelector('[role=log]').textContent.includes(wanted))
        await new Promise((resolve) => setTimeout(resolve));
      return Math.round(performance.now() - began);
    },
    [press, text],
  );
}

const build = (program) => async (page) => {
  await countDrawing(page);
  await load(page, `${program}\nprint 6 * 7`);
  const built = await timeUntilPrinted(page, 'Run', '42');
  await page.waitForTimeout(4000);
  const { frames, calls } = await page.evaluate(() => window.drawing);
  await page.waitForTimeout(2000);
  const idleFrames = (await page.evaluate(() => window.drawing.frames)) - frames;
  await page.getByLabel('Logo prompt').fill('pd fd 1 print 7 * 8');
  await page.waitForTimeout(500);
  return {
    'built, ms': built,
    'draw calls': calls,
    'frames while still': idleFrames,
    'one more stroke, ms': await timeUntilPrinted(page, 'Do it', '56'),
  };
};

const stopping = (program) => async (page) => {
  await load(page, program);
  await timePress(page, 'Run');
  await page.getByLabel('Logo prompt').fill('print 6 * 7');
  await page.waitForTimeout(1000);
  await page.evaluate(() =>
    [...document.querySelectorAll('button')].find((one) => one.textContent === 'Stop').click(),
  );
  return { 'from Stop to the next line run, ms': await timeUntilPrinted(page, 'Do it', '42') };
};

export default async function studio() {
  console.table({
    '800-stamp helix': await inPage('#/studio', 1, build(HELIX)),
    '100,000 strokes': await inPage('#/studio', 1, build(STROKES)),
  });
  const stops = {};
  for (const [name, program] of Object.entries(ENDLESS))
    stops[name] = await inPage('#/studio', 1, stopping(program));
  console.table(stops);
}
