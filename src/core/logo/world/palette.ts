import { clamp } from '../../numbers';

/** In the order of Apple II low-resolution graphics. */
export const COLOUR_NAMES = [
  'black',
  'red',
  'darkblue',
  'magenta | purple',
  'darkgreen',
  'grey | gray',
  'blue',
  'lightblue',
  'brown',
  'orange',
  'lightgrey | lightgray',
  'pink',
  'green',
  'yellow',
  'aqua | cyan',
  'white',
];

const STANDARD = [
  0x000000, 0xdd0033, 0x000099, 0xdd22dd, 0x007722, 0x555555, 0x2222ff, 0x66aaff, 0x885500,
  0xff6600, 0xaaaaaa, 0xff9988, 0x11dd00, 0xffff00, 0x44ff99, 0xffffff,
];

export const PALETTE_SIZE = 64;

export function standardPalette(): number[] {
  return Array.from({ length: PALETTE_SIZE }, (_, slot) => STANDARD[slot % STANDARD.length]);
}

/** A palette slot, or `PALETTE_SIZE` plus a colour given as 0xRRGGBB. */
export type Colour = number;

export function rgbOf(colour: Colour, palette: readonly number[]): number {
  return colour < PALETTE_SIZE ? palette[colour] : colour - PALETTE_SIZE;
}

export function channelsOf(rgb: number): number[] {
  return [rgb >> 16, (rgb >> 8) & 0xff, rgb & 0xff];
}

export function fromChannels(channels: readonly number[]): number {
  return channels.reduce((rgb, channel) => (rgb << 8) | Math.round(channel), 0);
}

const DARKEST = 15;

/** Mixes in black, or white for a negative shade, in sixteenths. */
export function shaded(rgb: number, shade: number): number {
  if (shade === 0) return rgb;
  const part = clamp(shade, -DARKEST, DARKEST) / (DARKEST + 1);
  return fromChannels(
    channelsOf(rgb).map((channel) =>
      part > 0 ? channel * (1 - part) : channel - (255 - channel) * part,
    ),
  );
}
