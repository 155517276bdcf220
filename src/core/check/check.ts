import { sum } from '../numbers';
import { describeEnding, scriptOf, type Program, type Script } from '../python/program';
import type { Rules } from '../race/rules';
import { typicalLength } from '../race/typical-length';
import { Endings } from './ending-checks';
import { checkFloor } from './floor-check';
import { isComplete, modelOf, type Model } from './model';
import { Prober, type Probe } from './prober';
import { fail, NOT_SEEN, onlyRuns, pass, unknown, type Report, type Verdict } from './report';
import { Steering } from './steering';
import { checkMoves, checkRolls, playedRules, sharingLanes } from './table-checks';

/** Rolls to watch before the first try at a model. Each failure doubles it, up to the most. */
const FIRST_ROLLS = 900;
const MOST_ROLLS = 30_000;
/** Runs to watch before giving up on a program whose rolls explain nothing. */
const FEWEST_RUNS = 8;
const MOST_RUNS = 400;
const MOST_SECONDS = 10;
/** A race this many times the usual length is taken not to end. */
const TOO_LONG = 12;
const LONGEST_COURSE = 1000;

const NOT_STEERED =
  'The checker could not steer the racers: the same rolls did not always put them in the same places. Is there a roll before the loop?';
const NOT_UNDERSTOOD =
  'The racers could not be followed. The checker needs each tick to roll with the random module and then show the positions, by turtles, a track with one place for each step, or numbers.';

/** Verdicts on a program, from nothing but what it does. */
export function checkProgram(program: Program, rules: Rules): Report {
  const prober = new Prober(program, rules);
  const mostRolls = Math.ceil(TOO_LONG * typicalLength(rules) * rules.racers.length) + 1000;
  const model = explore(prober, rules, mostRolls);
  const natural = [...prober.probes];
  if (!model) {
    const runs = checkRuns(natural, natural, false);
    if (runs.result !== 'pass') return onlyRuns(runs, NOT_SEEN);
    return withoutModel(natural, runs, rules);
  }

  const steering = new Steering(prober, model, rules);
  const showing = (lane: number): Script => tour(steering, lane);
  const moves = checkMoves(model, rules, showing);
  const rolls = checkRolls(model, rules, showing);
  const { verdict: floor, isStartInDoubt } = steering.isSteady
    ? checkFloor(steering, model, rules)
    : { verdict: unknown(NOT_STEERED), isStartInDoubt: false };

  const endings = new Endings(steering, prober, model, rules);
  const obstacle = steering.isSteady
    ? obstacleToSteering(model, rules, isStartInDoubt)
    : NOT_STEERED;
  let finish = obstacle ? unknown(obstacle) : endings.checkFinish();
  const tie =
    obstacle || finish.result === 'fail'
      ? unknown(obstacle ?? 'Mend the finish first: a dead heat cannot be judged without it.')
      : endings.checkTie();

  // One fault fails one check: a crash or an endless race that another fault causes is left to that one.
  const steered = prober.probes.slice(natural.length);
  const hasOtherFault = [moves, floor].some(({ result }) => result === 'fail');
  let runs = checkRuns(natural, steered, endings.hasEnded || (hasOtherFault && obstacle !== null));
  if (runs.result === 'fail' && floor.result === 'fail' && !steered.some(hasCrashed)) {
    runs = unknown(`${runs.says} That may come from slipping behind the start.`);
  }
  if (runs.result === 'fail' && finish.result === 'fail' && !natural.some(hasEnded))
    finish = unknown(NOT_SEEN);
  return {
    verdicts: { runs, moves, rolls, floor, finish, tie },
    playedRules: moves.result === 'fail' ? playedRules(model, rules) : undefined,
  };
}

const hasEnded = ({ run }: Probe): boolean => run.ending.kind === 'ended';
const hasCrashed = ({ run }: Probe): boolean =>
  ['crashed', 'stuck', 'unsupported'].includes(run.ending.kind);
const asks = ({ run }: Probe): boolean => run.events.some(([kind]) => kind === 'input');

/** Watches shuffled races until they explain every racer, or there is no hope that they will. */
function explore(prober: Prober, rules: Rules, mostRolls: number): Model | null {
  let first = prober.shuffled(mostRolls);
  while (
    asks(first) &&
    (first.rolls < rules.racers.length || first.run.ending.kind === 'waiting') &&
    prober.tryAnotherOpener()
  ) {
    first = prober.shuffled(mostRolls);
  }
  if (first.rolls === 0 || first.run.ending.kind === 'stuck') return null;
  const deadline = performance.now() + 1000 * MOST_SECONDS;
  const rolled = (): number => sum(prober.probes.map((probe) => probe.rolls));
  const canGoOn = (): boolean =>
    prober.probes.length < MOST_RUNS &&
    performance.now() < deadline &&
    prober.probes.at(-1)?.run.ending.kind !== 'stuck';
  for (let wanted = FIRST_ROLLS; ; wanted *= 2) {
    while (rolled() < wanted && canGoOn()) prober.shuffled(mostRolls);
    const model = modelOf(prober, rules);
    if (model && isComplete(model)) return model;
    const isUnexplained = !model && prober.probes.length >= FEWEST_RUNS;
    const isHopeless =
      wanted >= 4 * FIRST_ROLLS && (isUnexplained || !prober.probes.some(hasEnded));
    if (wanted >= MOST_ROLLS || isHopeless || !canGoOn()) return null;
  }
}

function checkRuns(natural: readonly Probe[], steered: readonly Probe[], canEnd: boolean): Verdict {
  const broken = [...natural, ...steered].find(hasCrashed);
  if (broken) {
    const { ending, events } = broken.run;
    if (ending.kind === 'unsupported')
      return unknown(`${describeEnding(ending)} Run it in ordinary Python to mark it.`);
    const wasJustAsked =
      events.slice(-2).some(([kind]) => kind === 'input') &&
      /^(ValueError|KeyError|EOFError)/.test(ending.message ?? '');
    if (wasJustAsked)
      return unknown(
        `The checker could not guess the answer to a question. ${describeEnding(ending)}`,
      );
    const hint =
      ending.kind === 'stuck'
        ? 'Does anything inside that loop change what its condition tests?'
        : 'Read the message, then look at that line and the one before it.';
    return { ...fail(describeEnding(ending), hint, scriptOf(broken.run)), line: ending.line };
  }
  if (canEnd || natural.some(hasEnded)) return pass('It ran to its end without a crash.');
  if (natural.some(({ run }) => run.ending.kind === 'waiting'))
    return unknown('It keeps asking questions, and the checker could not guess the answers.');
  return fail(
    'The race never ends: it was still going long after any real race would be over.',
    "Do the positions in your loop's condition ever change? Is a move's result stored?",
    scriptOf(natural[0].run),
  );
}

/** A program that rolls once and then repeats the same move for ever shows no table at all. */
function withoutModel(natural: readonly Probe[], runs: Verdict, rules: Rules): Report {
  const [{ rolls, sightings, run }] = natural;
  if (rolls === 0)
    return onlyRuns(
      runs,
      'The program never uses the random module, so there is no race to watch.',
    );
  const report = onlyRuns(runs, NOT_UNDERSTOOD);
  const afterLastRoll = sightings.slice(sightings.findLastIndex(({ kind }) => kind === 'roll'));
  const movesUnrolled =
    afterLastRoll.filter(({ kind }) => kind === 'reading').length > 10 * rules.racers.length;
  if (!natural.every((probe) => probe.rolls <= rules.racers.length) || !movesUnrolled)
    return report;
  const moves = fail(
    'Your program rolls only at the start, so each racer makes the same move on every tick.',
    'Is the roll inside the loop, or before it?',
    scriptOf(run),
  );
  return { verdicts: { ...report.verdicts, moves } };
}

function obstacleToSteering(model: Model, rules: Rules, isStartInDoubt = false): string | null {
  if (sharingLanes(model))
    return 'The racers share a roll, so they cannot be steered to the finish one by one.';
  if (model.racers.includes(null))
    return 'A racer never moves, so it cannot be steered to the finish.';
  if (isStartInDoubt) return 'Mend the floor first: it is not clear where the course starts.';
  return rules.finish - rules.start > LONGEST_COURSE
    ? 'The checker steers only on courses up to 1,000 long.'
    : null;
}

/** A run in which a racer gets clear of the start, and then makes each of its moves in turn. */
function tour(steering: Steering, lane: number): Script {
  const steps = steering.steps[lane];
  const clear = Array<number>(4).fill(steps[steps.length - 1]);
  return steering.run(
    steering.steps.map((_, other) => (other === lane ? [...clear, ...steps.toReversed()] : [])),
    0,
    lane,
  ).script;
}
