import { greatestCommonDivisor } from '../numbers';
import { CUT, fractionsFrom, type Program, type Run } from '../python/program';
import { sidesOf } from '../race/die';
import type { Rules } from '../race/rules';
import { Metronome, sightingsIn, type Rhythm, type Sighting } from './sightings';
import { Vocabulary } from './words';

export interface Probe {
  readonly run: Run;
  readonly sightings: readonly Sighting[];
  readonly rolls: number;
}

/** By slot, the fraction to give it. */
export type Choices = ReadonlyMap<string, number>;

const MOST_FACES = 200;
const LEAST_SLICES = 100;
/** What to say to a question before the race, tried in turn until the race runs. */
const OPENERS = ['', 'y', '1', 'yes', 'tortoise', 't', '10'];
const CLOSERS = ['n', 'no', 'q', '0', 'quit', '2', ''];
const MOST_ANSWERS = 5000;

/** Runs a program with luck of the checker's choosing. */
export class Prober {
  readonly vocabulary: Vocabulary;
  readonly probes: Probe[] = [];
  /** A fraction, or a huge die, is tried at the middle of this many equal slices. */
  private readonly slices: number;
  private readonly fraction = fractionsFrom('check');
  private readonly decks = new Map<string, number[]>();
  private opener = 0;

  constructor(
    private readonly program: Program,
    rules: Rules,
  ) {
    this.vocabulary = new Vocabulary(rules);
    const common = rules.racers
      .map(sidesOf)
      .reduce((a, b) => (a * b) / greatestCommonDivisor(a, b));
    this.slices = common > MOST_FACES ? MOST_FACES : common * Math.ceil(LEAST_SLICES / common);
  }

  facesOf(sides: number): number {
    return sides > 0 && sides <= MOST_FACES ? sides : this.slices;
  }

  /** Whether there is another way to answer the program's opening questions. */
  tryAnotherOpener(): boolean {
    if (this.opener + 1 === OPENERS.length) return false;
    this.opener++;
    this.probes.length = 0;
    return true;
  }

  /** Deals each roll from a shuffled deck of its faces, so that all come up, and soon. */
  shuffled(mostRolls: number): Probe {
    let rolled = 0;
    return this.probe((sides, site) => (rolled++ < mostRolls ? this.deal(sides, site) : CUT));
  }

  /** Gives each tick its planned rolls, and cuts the run `spareTicks` after the plan ends. */
  steered(rhythm: Rhythm, plan: readonly Choices[], spareTicks: number): Probe {
    const metronome = new Metronome(rhythm);
    return this.probe((sides, site) => {
      const slot = metronome.slotOf(site);
      if (metronome.tick > plan.length + spareTicks) return CUT;
      return plan[metronome.tick - 1]?.get(slot) ?? this.deal(sides, site);
    });
  }

  private deal(sides: number, site: number): number {
    const faces = this.facesOf(sides);
    const key = `${site} ${faces}`;
    let deck = this.decks.get(key);
    // Several copies of each face, or a race would be steadier than real dice make it.
    if (!deck?.length)
      this.decks.set(
        key,
        (deck = Array.from({ length: faces * (faces < 50 ? 4 : 1) }, (_, at) => at % faces)),
      );
    const [face] = deck.splice(Math.floor(this.fraction() * deck.length), 1);
    return (face + 0.5) / faces;
  }

  private probe(roll: (sides: number, site: number) => number): Probe {
    let rolls = 0;
    let answers = 0;
    let inARow = 0;
    const run = this.program({
      roll: (sides, site) => {
        rolls++;
        inARow = 0;
        return roll(sides, site);
      },
      answer: (prompt) => {
        if (answers++ > MOST_ANSWERS || inARow > 30) return undefined;
        const isAgain =
          /again|another|rematch|replay|restart|more/i.test(prompt) && !/press|hit/i.test(prompt);
        const choices = rolls > 0 && (isAgain || inARow > 0) ? CLOSERS : OPENERS.slice(this.opener);
        // A question asked over and over was not happy with its answer.
        const tries = rolls > 0 ? inARow++ : Math.floor(inARow++ / 3);
        return choices[tries % choices.length];
      },
    });
    const probe = { run, rolls, sightings: sightingsIn(run, this.vocabulary) };
    this.probes.push(probe);
    return probe;
  }
}
