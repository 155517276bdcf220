import { expect, test } from 'vitest';
import { drawingOf } from '../../../src/core/logo/export/drawing';
import { svgOf } from '../../../src/core/logo/export/svg';
import { runLogo } from '../../support/logo';

function draw(program) {
  const { world, error } = runLogo(program);
  expect(error).toBeFalsy();
  return drawingOf(world);
}

const pathsOf = (program) => svgOf(draw(program)).match(/<path.*/g);

test.each([
  'forward 9 penup raise 5 spot 3 quad 2 2',
  'setpensize 5 rollright 30 forward 9',
  'setpenstyle "mark setpendepth 2 forward 9',
])('"%s" is flat', (program) => {
  expect(svgOf(draw(program))).toContain('<path');
});

test.each(['up 1 forward 9', 'rollright 10 spot 3', 'voxel 3'])('"%s" is refused', (program) => {
  expect(() => svgOf(draw(program))).toThrow('not flat');
});

test('lines are joined, with forward up the page', () => {
  expect(pathsOf('forward 10 right 90 forward 5')).toEqual([
    '<path stroke="#ffffff" d="M0 0l0 -1000l500 0"/>',
  ]);
});

test('marks keep their order, over the background', () => {
  const svg = svgOf(draw('setbackground 2 setfillcolor 1 spot 9 forward 5 quad 2 2'));
  expect(svg.match(/#\w+/g)).toEqual(['#000099', '#dd0033', '#ffffff', '#dd0033']);
});

test('a thick stroke is as wide as the pen, however it is rolled', () => {
  expect(pathsOf('setpensize 4 rollright 90 forward 10')).toEqual([
    '<path fill="#ffffff" d="M-200 -1000l400 0l0 1000l-400 0z"/>',
  ]);
});

test('an empty drawing is only its background', () => {
  expect(svgOf(draw(''))).toContain('width="20" height="20"');
});

test('100,000 strokes take about ten bytes each', () => {
  expect(svgOf(draw('repeat 100000 [forward 5 right random 360]')).length).toBeLessThan(1e6);
});
