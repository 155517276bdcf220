// `npm run bench` runs every part; `npm run bench -- odds race-page` runs those named.
import { cpus } from 'node:os';

const parts = import.meta.glob('./*.bench.ts', { import: 'default', eager: true });
const wanted = process.argv.slice(2);
console.log(`${cpus()[0].model}, ${cpus().length} cores, Node ${process.version}`);
for (const [path, run] of Object.entries(parts)) {
  const name = path.slice(2, -'.bench.ts'.length);
  if (wanted.length > 0 && !wanted.includes(name)) continue;
  console.log(`\n## ${name}`);
  await run();
}
