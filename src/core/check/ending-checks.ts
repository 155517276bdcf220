// The checks on how a race ends: `finish` and `tie`.
import { capitalise, formatNumber } from '../format';
import { sum } from '../numbers';
import { describeTieRule, theRacer } from '../race/commentary';
import { tieLane, type Rules } from '../race/rules';
import { longestStep } from './hops';
import type { Model } from './model';
import type { Prober } from './prober';
import { fail, pass, unknown, type Verdict } from './report';
import { ticksIn, type Tick } from './sightings';
import type { Goal, Steering, Trial } from './steering';
import { yourRacer } from './table-checks';
import { gistOf, type Announcement } from './words';

/** A race that was steered to a last tick, and what the program did there. */
interface Finale extends Trial, Announcement {
  readonly tick: number;
  readonly positions: readonly number[];
  /** The tick on which the program's race stopped, if it did. */
  readonly stoppedAt: number | null;
  /** What it said then that it does not say on other ticks. */
  readonly lines: readonly string[];
}

const SPARE_TICKS = 3;
const LONGEST_QUOTE = 100;

export class Endings {
  /** Whether any steered race came to its end. */
  hasEnded = false;
  private readonly chatter = new Set<string>();
  /** By lane, the gist of what the program says when that racer wins alone. */
  private readonly victories: string[] = [];
  /** The gists of lines that it says whoever wins, like a moral or a table of scores. */
  private signOffs = new Set<string>();

  constructor(
    private readonly steering: Steering,
    private readonly prober: Prober,
    model: Model,
    private readonly rules: Rules,
  ) {
    for (const { sightings, run } of prober.probes.filter(
      (probe) => probe.run.ending.kind === 'ended' || probe.run.ending.kind === 'cut',
    )) {
      const ticks = ticksIn(sightings, model.rhythm).slice(
        1,
        run.ending.kind === 'ended' ? -1 : undefined,
      );
      for (const line of this.beforeArrival(ticks).flatMap((tick) => tick.messages)) {
        this.chatter.add(gistOf(line));
      }
    }
  }

  /** The ticks before anyone can have arrived. A later one may end the first of several races. */
  private beforeArrival(ticks: readonly Tick[]): readonly Tick[] {
    const { steering, rules } = this;
    const stride = longestStep(rules);
    let places = steering.starts;
    const arrival = ticks.findIndex((tick) => {
      places = places.map((place, lane) => steering.shownIn(tick, lane) ?? place + stride);
      return places.some((place) => place >= rules.finish);
    });
    return arrival < 0 ? ticks : ticks.slice(0, arrival);
  }

  /** What is left of a last tick's messages without the commentary, which may be all the result there is. */
  private resultIn(messages: readonly string[]): string[] {
    const said = messages.filter((line) => !this.isTrack(line));
    const fresh = said.filter((line) => !this.chatter.has(gistOf(line)));
    const { winners, saysTie } = this.prober.vocabulary.announcementIn(fresh);
    if (winners.length > 0 || saysTie) return fresh;
    return said.filter((line) => fresh.includes(line) || soundsFinal(line));
  }

  private withoutSignOffs(finale: Finale): Finale {
    const lines = finale.lines.filter((line) => !this.signOffs.has(gistOf(line)));
    return lines.length === 0
      ? finale
      : { ...finale, ...this.prober.vocabulary.announcementIn(lines), lines };
  }

  checkFinish(): Verdict {
    const { finish, racers } = this.rules;
    const wins: { lane: number; finale: Finale }[] = [];
    for (const [lane, racer] of racers.entries()) {
      const who = capitalise(yourRacer(racer));
      const brink = this.steer([[lane, (position) => position === finish - 1]]);
      if (brink && brink.stoppedAt !== null && brink.stoppedAt <= brink.tick)
        return this.tooEarly(brink);
      for (const goal of [
        (position: number) => position === finish,
        (position: number) => position > finish,
      ]) {
        const finale = this.steer([[lane, goal]]);
        if (!finale) continue;
        const { stoppedAt, tick, positions, script } = finale;
        if (stoppedAt !== null && stoppedAt < tick) return this.tooEarly(finale);
        if (stoppedAt !== tick) {
          const how = positions[lane] === finish ? 'reached' : 'passed';
          return fail(
            `${who} ${how} ${formatNumber(finish)} on tick ${tick}, but the race went on.`,
            "Read your loop's condition aloud. Is it false as soon as either racer is on or past the finish?",
            script,
          );
        }
        this.hasEnded = true;
        wins.push({ lane, finale });
      }
    }
    return this.checkNames(wins);
  }

  private checkNames(wins: readonly { lane: number; finale: Finale }[]): Verdict {
    if (new Set(wins.map(({ lane }) => lane)).size > 1) {
      const said = wins.map(({ finale }) => finale.lines.map(gistOf));
      const shared = new Set(said[0].filter((gist) => said.every((other) => other.includes(gist))));
      // If some winner gets no words of its own, the shared ones are the announcement.
      if (said.every((gists) => gists.some((gist) => !shared.has(gist)))) this.signOffs = shared;
    }
    const finales: Finale[] = [];
    for (const win of wins) {
      const finale = this.withoutSignOffs(win.finale);
      const { winners, saysTie, named, tick, lines, script } = finale;
      const { lane } = win;
      if (
        winners.some((winner) => winner !== lane) ||
        (saysTie && winners.length === 0 && !named.includes(lane))
      ) {
        return fail(
          `${capitalise(yourRacer(this.rules.racers[lane]))} arrived alone on tick ${tick}, but your program said ${quote(lines)}.`,
          'Which positions does your code compare after the loop, and which message goes with each case?',
          script,
        );
      }
      this.victories[lane] = gistOfAll(lines);
      finales.push({ ...finale, named: named.length === 1 && named[0] === lane ? [lane] : [] });
    }
    if (finales.length === 0)
      return unknown('No race could be steered to the finish and watched there.');
    const silent = finales.find(({ winners, named }) => winners.length === 0 && named.length === 0);
    if (!silent)
      return pass(
        'Each racer was steered onto, past and just short of the finish. The race stopped and named the winner.',
      );
    const gists = this.victories.filter((gist) => gist !== undefined);
    // "Racer 1 wins" and "Racer 2 wins" differ only in a number, which a gist leaves out.
    const isByNumber = silent.lines.some((line) =>
      /\d\W*(wins|won|is the winner)|winner\D{0,15}\d/i.test(line),
    );
    if (silent.lines.length === 0 || (new Set(gists).size < gists.length && !isByNumber)) {
      return fail(
        'The race stopped at the right time, but your program did not say who won.',
        'What should be written after the loop, in each case?',
        silent.script,
      );
    }
    return unknown(
      `The race stops at the right time, but it is not clear who won from ${quote(silent.lines)}.`,
    );
  }

  checkTie(): Verdict {
    const { finish, racers } = this.rules;
    const favoured = tieLane(this.rules);
    const [first, second] = favoured > 0 ? [favoured, 0] : [0, 1];
    const onLine: Goal = (position) => position === finish;
    const beyond: Goal = (position) => position > finish;
    const finales = [
      [onLine, onLine],
      [onLine, beyond],
      [beyond, onLine],
    ].flatMap(
      ([a, b]) =>
        this.steer([
          [first, a],
          [second, b],
        ]) ?? [],
    );
    if (finales.length === 0) return unknown('No dead heat could be arranged and watched.');
    let unclear: Finale | undefined;
    for (const finale of finales) {
      const { winners, saysTie, named, lines, tick, positions, script } =
        this.withoutSignOffs(finale);
      const gist = gistOfAll(lines);
      const isDistinct = this.victories.indexOf(gist) === this.victories.lastIndexOf(gist);
      const sameAs = isDistinct ? this.victories.indexOf(gist) : -1;
      const given = winners.length > 0 ? winners : sameAs >= 0 ? [sameAs] : [];
      const isRight =
        favoured < 0
          ? saysTie && given.length === 0
          : given.length > 0
            ? given.every((lane) => lane === favoured)
            : named.length === 1 && named[0] === favoured;
      if (isRight) continue;
      if (given.length === 0 && lines.length > 0 && (!saysTie || named.length > 0)) {
        unclear = finale;
        continue;
      }
      const hint =
        positions[first] === positions[second]
          ? 'Which of your tests is true first when both racers are on the finish?'
          : 'One of them went past the line. Should going further count, when both have arrived?';
      const said = lines.length > 0 ? `said ${quote(lines)}` : 'gave no result';
      return fail(
        `On tick ${tick} ${theRacer(racers[first])} and ${theRacer(racers[second])} arrived together, and your program ${said}. ${describeTieRule(this.rules)}`,
        hint,
        script,
      );
    }
    return unclear
      ? unknown(`After a dead heat, the result is not clear from ${quote(unclear.lines)}.`)
      : pass('Dead heats were forced, on and past the line, and each followed the rule.');
  }

  private tooEarly({ stoppedAt, script }: Finale): Verdict {
    return fail(
      `The race stopped on tick ${stoppedAt}, before anyone had reached ${formatNumber(this.rules.finish)}.`,
      'What number does your loop compare the positions with, and where do they start?',
      script,
    );
  }

  /** Null if the plan cannot be made, the program crashes, or the racers do not go where they were sent. */
  private steer(wanted: readonly (readonly [lane: number, goal: Goal])[]): Finale | null {
    const { steering, rules } = this;
    const goals = new Map(wanted);
    const plan = steering.planFor(
      rules.racers.map((_, lane) => goals.get(lane) ?? ((position) => position < rules.finish - 1)),
    );
    if (!plan) return null;
    const trial = steering.run(plan, SPARE_TICKS);
    const tick = plan[0].length;
    const { kind } = trial.probe.run.ending;
    const positionAt = (lane: number, at: number): number =>
      steering.starts[lane] + sum(plan[lane].slice(0, at));
    const played = trial.ticks.length - 1;
    const checked = Math.min(tick, played) - 1;
    const strays = plan.some(
      (_, lane) =>
        checked > 0 &&
        (trial.shownAt(lane, checked) ?? positionAt(lane, checked)) !== positionAt(lane, checked),
    );
    if (strays || !['ended', 'cut', 'waiting'].includes(kind)) return null;

    // Racers back at the start on the next tick are in a new race, so the old one did stop.
    const middle = (rules.start + rules.finish) / 2;
    const restarted = wanted.every(([lane]) => {
      const [position, next] = [positionAt(lane, tick), trial.shownAt(lane, tick + 1)];
      if (position >= rules.finish)
        return (next ?? trial.shownAt(lane, tick + 2) ?? Infinity) < middle;
      // Stopping short is a fault, so a slip must not be taken for it.
      return (next ?? Infinity) < Math.min(middle, position + steering.steps[lane][0]);
    });
    // A loop may roll once more before it sees that the race is over, and then move nobody.
    const hasSpareRoll =
      played === tick + 1 &&
      kind !== 'cut' &&
      wanted.some(([lane]) => positionAt(lane, tick) >= rules.finish) &&
      plan.every((_, lane) =>
        [undefined, trial.shownAt(lane, tick)].includes(trial.shownAt(lane, played)),
      );
    const stoppedAt =
      hasSpareRoll || (played > tick && restarted) ? tick : kind === 'cut' ? null : played;
    const lastTicks = trial.ticks.slice(tick, tick + (hasSpareRoll ? 2 : 1));
    const lines = this.resultIn(lastTicks.flatMap(({ messages }) => messages));
    const positions = plan.map((_, lane) => positionAt(lane, tick));
    return {
      ...trial,
      ...this.prober.vocabulary.announcementIn(lines),
      tick,
      positions,
      stoppedAt,
      lines,
    };
  }

  private isTrack(line: string): boolean {
    const isPictures = /^\s*(\p{Extended_Pictographic}\S? ?){1,4}\W{0,3}$/u.test(line);
    if (isPictures) return false;
    return !/\p{L}{2}/u.test(
      line.replace(/bump|ouch/i, '').replaceAll(this.rules.bump ?? '\n', ''),
    );
  }
}

const soundsFinal = (line: string): boolean =>
  /\b(wins?|won|winner|tie|draw)\b/i.test(line) &&
  !/\b(so far|for now|winning|currently)\b/i.test(line);

const gistOfAll = (lines: readonly string[]): string => lines.map(gistOf).join('\n');

function quote(lines: readonly string[]): string {
  const text = lines.join(' / ');
  return `"${text.length > LONGEST_QUOTE ? `${text.slice(0, LONGEST_QUOTE)}…` : text}"`;
}
