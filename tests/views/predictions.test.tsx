import { screen } from '@testing-library/react';
import { expect, test } from 'vitest';
import { button, openApp } from '../support/open-app';

test('a prediction scores once, beside what the odds expect', async () => {
  const user = openApp('#/?rules=squares&seed=3');
  await user.click(button('Pick the hare'));
  await user.click(button('Finish'));
  expect(
    await screen.findByText(/The odds expect 0\.6/, {}, { timeout: 10_000 }),
  ).toHaveTextContent('You backed the hare: right! Score: 1 right of 1.');
  await user.click(button('Restart'));
  expect(screen.queryByRole('group', { name: 'Back a racer' })).toBe(null);
  await user.click(button('Finish'));
  expect(screen.getByText('1 right of 1')).toBeVisible();
  expect(JSON.parse(localStorage.getItem('slow-and-steady/score'))).toMatchObject({
    format: 1,
    races: 1,
    right: 1,
  });
  await user.click(button('New race'));
  expect(button('Pick the hare')).toHaveAttribute('aria-pressed', 'false');
});
