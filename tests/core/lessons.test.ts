import { expect, test } from 'vitest';
import { LESSONS } from '../../src/core/lessons/catalogue';

const FIGURES = {
  'roll-to-move': ['50% fast plods, 20% slips and 30% slow plods'],
  'slower-animal': ['+0.5', '+0.6', 'from 58.5% to 49.9%', 'favourite from 184'],
  'ten-races': ['19.2% of sets of 10', '3.3% of sets of 100'],
  'good-move-due': ['Still 20%'],
  'worth-of-a-lead': ['50.4% early on and 68.2% near'],
  'forecast-wrong': ['93.6% of classes'],
  'mystery-hare': ['manages 3.2% of the time'],
  'make-it-fair': ['16 gives 50.0% to 49.3%'],
};

test.each(Object.entries(FIGURES))('the engine gives %s its known figures', (id, figures) => {
  const words = JSON.stringify(LESSONS.get(id).steps());
  for (const figure of figures) expect(words).toContain(figure);
});

test.each([...LESSONS])(
  '%s goes predict, try, explain, and keeps its answers until then',
  (_, lesson) => {
    const steps = structuredClone(lesson.steps());
    expect(steps.map((step) => step.phase[0]).join('')).toMatch(/^P+T+E$/);
    expect(steps.some((step) => step.hiddenLane !== undefined)).toBe(lesson.hasMystery ?? false);
    const questions = steps.flatMap((step) => step.questions ?? []);
    expect(new Set(questions.map((question) => question.id)).size).toBe(questions.length);
    for (const step of steps.filter(({ phase }) => phase === 'Predict')) {
      expect(step.questions.length).toBeGreaterThan(0);
      for (const { kind } of step.panels) expect(['course', 'tables', 'die']).toContain(kind);
    }
  },
);
