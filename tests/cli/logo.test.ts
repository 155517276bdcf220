import { expect, test } from 'vitest';
import { cli, scratchFile } from '../support/cli';
import { dataPath, readData } from '../support/data';

const logo = (program, args = [], input = '') =>
  cli(['logo', scratchFile('test.logo', program), ...args], input);

test('it runs the file, then the code', () => {
  expect(logo('to hi :n\nprint :n\nend\nhi 1', ['--run', 'hi 2'])).toMatchObject({
    status: 0,
    stdout: '1\n2\n',
  });
  expect(cli(['logo', dataPath('logo/bench/queens.logo')]).stdout).toBe(
    readData('logo/bench/queens.out'),
  );
});

test('reaching the last frame is a success, with or without wait', () => {
  expect(logo('forever [print ticks wait 30]', ['--frames', '61'])).toMatchObject({
    status: 0,
    stdout: '0\n30\n60\n',
  });
  expect(logo('forever [fd 1 rt 1]', ['--frames', '60']).status).toBe(0);
});

test('it reads lines, and presses keys on their frames', () => {
  expect(logo('show readlist print readword show readword', [], 'a [b]\nc d\n').stdout).toBe(
    '[a [b]]\nc d\n[]\n',
  );
  expect(logo('repeat 2 [print list readchar ticks]', ['--keys', '9:k,5:j']).stdout).toBe(
    'j 5\nk 9\n',
  );
});

test('a fault keeps the output before it, names its place and exits with 1', () => {
  const { status, stdout, stderr } = logo('print 1\nfd100');
  expect({ status, stdout }).toEqual({ status: 1, stdout: '1\n' });
  expect(stderr).toMatch(
    /test\.logo: I don't know how to fd100 \(line 2, column 1\)\. Did you mean fd 100\?\n$/,
  );
});
