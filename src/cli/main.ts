#!/usr/bin/env node
import { Command } from 'commander';
import { version } from '../../package.json';
import { messageOf } from '../core/input-error';
import { wholeNumber, wholeNumbers } from './arguments';
import type { OddsOptions } from './odds';
import type { RaceOptions } from './race';

const RULES = ['[rules]', 'mountain, squares, a rules file or a move table', 'mountain'] as const;
const SEED = ['--seed <text>', 'the same seed gives the same luck (default: a fresh one)'] as const;
const JSON_OUTPUT = ['--json', 'print JSON'] as const;

// Each command is imported when it runs, so that none waits for another's code to load.
const program = new Command('slow-and-steady')
  .description('The tortoise-and-hare race. With no command, serves the app on this computer.')
  .version(version)
  .enablePositionalOptions()
  .showSuggestionAfterError()
  .helpCommand(true);

program
  .option(
    '--port <number>',
    'the port to serve on (default: 4173, or the next free one)',
    wholeNumber(0, 65_535),
  )
  .allowExcessArguments()
  .action(async ({ port }: { port?: number }) => {
    if (program.args.length > 0)
      program.error(`error: unknown command '${program.args[0]}'. Try --help.`);
    await (await import('./serve')).serve(port);
  });

program
  .command('race')
  .description('print one race as a text track')
  .argument(...RULES)
  .option(...SEED)
  .option('--step', 'wait for a key before each tick')
  .option(...JSON_OUTPUT)
  .action(async (rules: string, options: RaceOptions) =>
    (await import('./race')).race(rules, options),
  );

program
  .command('odds')
  .description('work out the exact odds')
  .argument(...RULES)
  .option('--at <positions>', "each racer's position, such as --at=60,50", wholeNumbers)
  .option(...JSON_OUTPUT)
  .action(async (rules: string, options: OddsOptions) =>
    (await import('./odds')).odds(rules, options),
  );

for (const command of program.commands) command.allowExcessArguments(false);

// A reader such as `head` may close the pipe early; that is not a fault.
process.stdout.on('error', (error: NodeJS.ErrnoException) =>
  process.exit(error.code === 'EPIPE' ? 0 : 1),
);

program.parseAsync().catch((error: unknown) => {
  console.error(`error: ${messageOf(error)}`);
  process.exitCode = 1;
});
