// A run as the checker sees it: rolls, numbers that might be positions, and messages, cut into ticks.
import type { Run } from '../python/program';
import { withoutTerminalCodes } from '../text';
import { looseReadingsIn } from './loose-readings';
import type { Vocabulary } from './words';

export type Sighting =
  | {
      readonly kind: 'roll';
      readonly site: number;
      readonly sides: number;
      readonly fraction: number;
    }
  /** A channel is one source of numbers: a turtle's x, a letter's column, a number after a name. */
  | { readonly kind: 'reading'; readonly channel: string; readonly value: number }
  | { readonly kind: 'message'; readonly text: string };

export function sightingsIn({ events }: Run, vocabulary: Vocabulary): Sighting[] {
  const sightings: Sighting[] = [];
  const see = (line: string): void => {
    const text = withoutTerminalCodes(line);
    const readings = [...vocabulary.readingsIn(text), ...looseReadingsIn(text)];
    for (const [channel, value] of readings) sightings.push({ kind: 'reading', channel, value });
    if (/\p{L}{2}|\p{Extended_Pictographic}/u.test(text))
      sightings.push({ kind: 'message', text: text.trim() });
  };
  for (const [kind, ...parts] of events) {
    if (kind === 'roll')
      sightings.push({
        kind,
        site: Number(parts[0]),
        sides: Number(parts[1]),
        fraction: Number(parts[2]),
      });
    else if (kind === 'pose') {
      for (const axis of [1, 2])
        sightings.push({
          kind: 'reading',
          channel: `turtle${axis} ${String(parts[0])}`,
          value: Number(parts[axis]),
        });
      // One pen may draw every racer, each in its own lane.
      sightings.push({
        kind: 'reading',
        channel: `lane ${String(parts[2])}`,
        value: Number(parts[1]),
      });
    } else if (['print', 'input', 'title', 'write'].includes(kind))
      String(parts[kind === 'write' ? 1 : 0])
        .split(/[\r\n]/)
        .forEach(see);
  }
  return sightings;
}

/** A tick begins with a roll at `site`. In a loop over racers, that is `rolls` rolls a tick. */
export interface Rhythm {
  readonly site: number;
  readonly rolls: number;
}

/** Names each roll by its place in its tick. The checker and the driver that steers both count with this. */
export class Metronome {
  /** 0 during the program's set-up. */
  tick = 0;
  private leads = 0;
  private readonly repeats = new Map<number, number>();

  constructor(private readonly rhythm: Rhythm) {}

  slotOf(site: number): string {
    if (site === this.rhythm.site) {
      if (this.leads++ % this.rhythm.rolls === 0) this.tick++;
      this.repeats.clear();
    }
    const repeat = this.repeats.get(site) ?? 0;
    this.repeats.set(site, repeat + 1);
    return `${site}.${(this.leads - 1) % this.rhythm.rolls}.${repeat}`;
  }
}

export interface Tick {
  readonly rolls: Map<string, { readonly sides: number; readonly fraction: number }>;
  /** By channel, the latest number at the end of the tick. */
  readonly readings: Map<string, number>;
  readonly messages: string[];
}

/** Index 0 is the set-up. */
export function ticksIn(sightings: readonly Sighting[], rhythm: Rhythm): Tick[] {
  const metronome = new Metronome(rhythm);
  let tick: Tick = { rolls: new Map(), readings: new Map(), messages: [] };
  const ticks = [tick];
  for (const sighting of sightings) {
    if (sighting.kind === 'reading') tick.readings.set(sighting.channel, sighting.value);
    else if (sighting.kind === 'message') tick.messages.push(sighting.text);
    else {
      const slot = metronome.slotOf(sighting.site);
      if (metronome.tick === ticks.length) {
        // A turtle that is not moved stays where it was; a letter that is not printed could be anywhere.
        const standing = [...tick.readings].filter(([channel]) => channel.startsWith('turtle'));
        ticks.push((tick = { rolls: new Map(), readings: new Map(standing), messages: [] }));
      }
      tick.rolls.set(slot, sighting);
    }
  }
  return ticks;
}
