import { inPage, megabytes } from './measure';

const MINUTES = Number(process.env.MINUTES ?? 3);
const READINGS = 6;

/** Plays a race to its end, changes a rule, runs a batch, and looks at a lesson. */
async function round(page, number) {
  const press = (name, role = 'button') => page.getByRole(role, { name, exact: true }).click();
  await press('New race');
  await press('Pick the hare');
  await press('Play');
  await page.getByText('The race is over.').waitFor();
  await press('Lab', 'link');
  await page.getByLabel('Finish', { exact: true }).fill(String(80 + (number % 40)));
  await press('Run 10,000 races');
  await page.getByText('The results of 10,000 races').waitFor();
  await press('Lessons', 'link');
  await press('Are ten races enough?', 'link');
  await page.locator('.lesson-steps').waitFor();
  await press('Race', 'link');
}

async function reading(page, browser, devtools) {
  await devtools.send('HeapProfiler.collectGarbage');
  const { usedSize } = await devtools.send('Runtime.getHeapUsage');
  const { nodes, jsEventListeners } = await devtools.send('Memory.getDOMCounters');
  return {
    'heap, MB': Number((usedSize / 2 ** 20).toFixed(1)),
    'process, MB': await megabytes(browser),
    nodes,
    listeners: jsEventListeners,
    workers: page.workers().length,
  };
}

export default async function longVisit() {
  const readings = [];
  await inPage('#/', 1, async (page, browser) => {
    const devtools = await page.context().newCDPSession(page);
    await page.getByRole('slider', { name: 'Speed' }).press('End');
    const began = performance.now();
    const minutes = () => (performance.now() - began) / 60_000;
    for (let rounds = 1; readings.length < READINGS; rounds++) {
      await round(page, rounds);
      if (minutes() < (MINUTES * (readings.length + 1)) / READINGS) continue;
      await page.locator('.course').waitFor();
      readings.push({ rounds, ...(await reading(page, browser, devtools)) });
    }
  });
  console.table(readings);
}
