// Photographs the Studio's gallery in the built app: `npm run build && node scripts/thumbnails.js [id…]`.
import { readdirSync, writeFileSync } from 'node:fs';
import { chromium } from '@playwright/test';
import { startHost } from '../tests/support/static-host.js';
import { launchOptions } from './find-browser.js';

const GALLERY = new URL('../src/views/studio/gallery/', import.meta.url);
const SIZE = { width: 320, height: 200 };
const MOST_BYTES = 15_000;

/** The view at twice the thumbnail's size, with no buttons over it. */
const BARE_VIEW = `
  .scene { position: fixed !important; inset: 0; z-index: 999; border: 0; border-radius: 0;
    width: ${2 * SIZE.width}px; height: ${2 * SIZE.height}px !important; outline: none !important }
  .scene-tools, .screen-keys { display: none }`;

const times = (count, key) => Array.from({ length: count }, () => key);
const drop = (columns) => [
  ...times(Math.abs(columns), columns < 0 ? 'ArrowLeft' : 'ArrowRight'),
  'Space',
];

/** For the programs that never end: how long to watch, and then which keys to press. */
const ENDLESS = {
  starfield: { seconds: 3, keys: [] },
  orbit: { seconds: 2, keys: [] },
  blocks: {
    seconds: 1,
    keys: [...[-4, -1, 2, 4, -3, 0, 4, -4, 2, -1, 4].flatMap(drop), ...times(4, 'ArrowDown')],
  },
  shooter: { seconds: 4, keys: ['ArrowRight', ...times(8, 'Space')] },
};

async function play(page, id) {
  await page.getByRole('button', { name: 'Run', exact: true }).click();
  await page.addStyleTag({ content: BARE_VIEW });
  const { seconds, keys } = ENDLESS[id] ?? { seconds: 1, keys: [] };
  await page.waitForTimeout(seconds * 1000);
  await page.locator('.scene-view').focus();
  for (const key of keys) await page.keyboard.press(key, { delay: 60 });
  if (id in ENDLESS) return;
  await page.getByRole('button', { name: 'Stop', disabled: true }).waitFor({ timeout: 90_000 });
}

/** Runs in the page. The best JPEG of the right size that is small enough, in base 64. */
async function shrink({ png, width, height, mostBytes }) {
  const image = new Image();
  image.src = `data:image/png;base64,${png}`;
  await image.decode();
  const canvas = Object.assign(document.createElement('canvas'), { width, height });
  canvas.getContext('2d').drawImage(image, 0, 0, width, height);
  for (let quality = 90; quality > 0; quality -= 5) {
    const jpeg = canvas.toDataURL('image/jpeg', quality / 100).split(',')[1];
    if (atob(jpeg).length < mostBytes) return jpeg;
  }
  throw new Error('The picture is too detailed for a thumbnail.');
}

const wanted = process.argv.slice(2);
const host = await startHost();
const browser = await chromium.launch(launchOptions);
try {
  for (const file of readdirSync(GALLERY).filter((name) => name.endsWith('.logo'))) {
    const id = file.replace(/^\d+-|\.logo$/g, '');
    if (wanted.length > 0 && !wanted.includes(id)) continue;
    const page = await browser.newPage({ serviceWorkers: 'block' });
    await page.goto(`${host.url}#/studio?example=${id}`);
    await play(page, id);
    const clip = { x: 0, y: 0, width: 2 * SIZE.width, height: 2 * SIZE.height };
    const png = (await page.screenshot({ clip })).toString('base64');
    await page.goto('about:blank');
    const base64 = await page.evaluate(shrink, { png, ...SIZE, mostBytes: MOST_BYTES });
    const jpeg = Buffer.from(base64, 'base64');
    writeFileSync(new URL(file.replace(/logo$/, 'jpg'), GALLERY), jpeg);
    console.log(`${id}: ${jpeg.length} bytes`);
    await page.close();
  }
} finally {
  await browser.close();
  host.stop();
}
