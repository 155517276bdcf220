import { ACTIONS } from './actions';
import { inPage, median } from './measure';

const SLOWDOWN = 4;
const VISITS = 3;

/** Watches one action from inside the page, with the browser's own Event Timing. */
function watch(until) {
  const seen = { answer: 16, task: 0 };
  const observe = (type, name) => {
    const observer = new PerformanceObserver((list) => {
      for (const entry of list.getEntries())
        if (entry.interactionId !== 0) seen[name] = Math.max(seen[name], entry.duration);
    });
    observer.observe({ type, durationThreshold: 16 });
    return observer;
  };
  const observers = [observe('event', 'answer'), observe('longtask', 'task')];
  const frame = () => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
  const isThere = () =>
    until.selector
      ? document.querySelector(until.selector)
      : document.body.textContent.includes(until.text);
  window.watched = (async () => {
    const { timeStamp } = await new Promise((resolve) => {
      for (const type of ['pointerdown', 'keydown'])
        addEventListener(type, resolve, { once: true, capture: true });
    });
    if (until) {
      do await frame();
      while (!isThere());
      seen.done = performance.now() - timeStamp;
    }
    await frame();
    await new Promise((resolve) => setTimeout(resolve, 400));
    for (const observer of observers) observer.disconnect();
    return seen;
  })();
}

/** The control is found first, so that Playwright's search is not timed. */
async function timeAction(page, { before, press, key, text, selector }) {
  await before?.(page);
  const control = press && page.locator(press).first();
  await control?.hover();
  await page.waitForTimeout(200);
  await page.evaluate(watch, (text ?? selector) && { text, selector });
  if (key) await page.keyboard.press(key);
  else await page.mouse.down().then(() => page.mouse.up());
  return page.evaluate(() => window.watched);
}

async function visit({ hash, actions }) {
  const timings = {};
  await inPage(hash, SLOWDOWN, async (page) => {
    for (const [name, action] of Object.entries(actions))
      timings[name] = await timeAction(page, action);
  });
  return timings;
}

export default async function everyAction() {
  for (const [title, script] of Object.entries(ACTIONS)) {
    if (!title.match(process.env.VIEW ?? '')) continue;
    const visits = [];
    while (visits.length < VISITS) visits.push(await visit(script));
    const middle = (name, part) => Math.round(median(visits.map((one) => one[name][part] ?? 0)));
    console.log(`${title}, processor slowed ${SLOWDOWN} times`);
    console.table(
      Object.fromEntries(
        Object.keys(script.actions).map((name) => [
          name,
          {
            'answers, ms': middle(name, 'answer'),
            'done, ms': middle(name, 'done') || '',
            'longest task, ms': middle(name, 'task') || 'under 50',
          },
        ]),
      ),
    );
  }
}
