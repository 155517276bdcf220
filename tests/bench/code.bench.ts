import { readData } from '../support/data';
import { inPage, round } from './measure';

const FILES = Object.entries(JSON.parse(readData('python/expected.json'))).flatMap(
  ([file, { rules }]) => (rules === 'mountain' ? file : []),
);

async function secondsFor(page, names) {
  const files = names.map((name, at) => ({
    name: `${at} ${name}`,
    mimeType: 'text/x-python',
    buffer: Buffer.from(readData('python', name)),
  }));
  const input = page.locator('.code-head input[type=file]');
  const began = performance.now();
  await input.setInputFiles(files);
  await page.locator('.class-results h2', { hasText: 'passed' }).waitFor();
  const seconds = (performance.now() - began) / 1000;
  await page.getByText('Clear the table').click();
  return round(seconds);
}

export default async function code() {
  const figures = await inPage('#/code', 1, async (page) => {
    const first = await secondsFor(page, [FILES[0]]);
    const each = [];
    for (const name of FILES) {
      await page.waitForTimeout(1500);
      each.push(await secondsFor(page, [name]));
    }
    const thirty = await secondsFor(
      page,
      Array.from({ length: 30 }, (_, at) => FILES[at % FILES.length]),
    );
    return {
      'first, with starting Python, s': first,
      'slowest program, s': Math.max(...each),
      'quickest, s': Math.min(...each),
      '30 files, s': thirty,
    };
  });
  console.table([figures]);
}
