import * as v from 'valibot';
import { create } from 'zustand';
import { TICKS_A_SECOND, type Sound } from '../../core/logo/machine';
import { SOUNDS } from '../../core/logo/primitives/console';
import { readRecord, writeRecord } from '../../store/saved-record';

const MUTED = 'settings/muted';
const VOLUME = 0.12;

export const useMuted = create<boolean>(() => readRecord(MUTED, v.boolean(), false));

export function toggleMute(): void {
  useMuted.setState((isMuted) => !isMuted);
  writeRecord(MUTED, useMuted.getState());
  silence();
}

/** A wave, or noise through a filter, whose pitch slides from one frequency to another. */
interface Recipe {
  readonly wave: OscillatorType | 'noise';
  readonly from: number;
  readonly to: number;
}

const RECIPES = new Map<string, Recipe>([
  ['pew', { wave: 'sawtooth', from: 1400, to: 180 }],
  ['explosion', { wave: 'noise', from: 900, to: 50 }],
  ['applause', { wave: 'noise', from: 3000, to: 2200 }],
  ['beep', { wave: 'square', from: 880, to: 880 }],
  ['click', { wave: 'square', from: 1800, to: 900 }],
  ['coin', { wave: 'square', from: 990, to: 1980 }],
  ['boing', { wave: 'triangle', from: 140, to: 620 }],
]);

let context: AudioContext | null = null;

export function silence(): void {
  void context?.close();
  context = null;
}

function sourceOf(
  audio: AudioContext,
  { wave }: Recipe,
  seconds: number,
): [AudioScheduledSourceNode, AudioNode, AudioParam] {
  if (wave !== 'noise') {
    const oscillator = new OscillatorNode(audio, { type: wave });
    return [oscillator, oscillator, oscillator.frequency];
  }
  const buffer = audio.createBuffer(1, audio.sampleRate * seconds, audio.sampleRate);
  const samples = buffer.getChannelData(0);
  for (let at = 0; at < samples.length; at++) samples[at] = 4 * Math.random() - 2;
  const noise = new AudioBufferSourceNode(audio, { buffer });
  const filter = noise.connect(new BiquadFilterNode(audio)) as BiquadFilterNode;
  return [noise, filter, filter.frequency];
}

export function playSound(sound: Sound): void {
  const recipe: Recipe | undefined =
    'name' in sound
      ? RECIPES.get(sound.name)
      : { wave: 'triangle', from: sound.hertz, to: sound.hertz };
  const seconds = ('name' in sound ? (SOUNDS.get(sound.name) ?? 0) : sound.ticks) / TICKS_A_SECOND;
  if (useMuted.getState() || !recipe || recipe.to <= 0 || seconds <= 0) return;
  const audio = (context ??= new AudioContext());
  const [source, output, pitch] = sourceOf(audio, recipe, seconds);
  const [begin, end] = [audio.currentTime, audio.currentTime + seconds];
  pitch.setValueAtTime(recipe.from, begin).exponentialRampToValueAtTime(recipe.to, end);
  const fade = new GainNode(audio, { gain: VOLUME });
  fade.gain
    .setValueAtTime(VOLUME, 'name' in sound ? begin : Math.max(begin, end - 0.02))
    .linearRampToValueAtTime(0, end);
  output.connect(fade).connect(audio.destination);
  source.start();
  source.stop(end);
}
