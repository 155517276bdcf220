import { use, useEffect, useLayoutEffect, useRef, useState, type ReactElement } from 'react';
import { Button } from '../../components/ui/button';
import type { Lesson, Step } from '../../core/lessons/lesson';
import { freshSeed } from '../../core/race/seed';
import { NOT_STARTED, recordProgress, useLessonProgress } from '../../store/lesson-progress';
import { clearTally } from '../../store/long-run';
import { changeRules } from '../../store/rules-history';
import { useSecrets } from '../../store/secrets';
import type { LessonApi } from '../../workers/lesson.worker';
import { WorkerClient } from '../../workers/worker-client';
import { LessonPrint } from './lesson-print';
import { PanelView } from './panel-view';
import { QuestionForm, Results } from './questions';

const worker = new WorkerClient<LessonApi>(
  () => new Worker(new URL('../../workers/lesson.worker.ts', import.meta.url), { type: 'module' }),
);
const known = new Map<string, Promise<Step[]>>();

function stepsOf(id: string): Promise<Step[]> {
  const steps = known.get(id) ?? worker.run((api) => api.steps(id));
  known.set(id, steps);
  return steps;
}

/** Makes a step's race the present one. Until a prediction is made, no other view may show it. */
function useStepRace(lesson: Lesson, step: Step): void {
  useLayoutEffect(() => {
    if (step.phase === 'Predict') return;
    const seed = step.seed ?? freshSeed();
    changeRules(step.rules ?? lesson.rules, { seed, tick: step.tick });
    useSecrets.setState({ odds: false, lane: step.hiddenLane ?? null });
    clearTally(seed);
  }, [lesson, step]);
}

export function LessonPlayer({ id, lesson }: { id: string; lesson: Lesson }): ReactElement {
  const steps = use(stepsOf(id));
  const { answers, step: savedStep, isDone } = useLessonProgress((all) => all[id] ?? NOT_STARTED);
  const [isPrinting, setPrinting] = useState(false);
  const unanswered = steps.findIndex(({ questions = [] }) =>
    questions.some((question) => !(question.id in answers)),
  );
  const furthest = unanswered < 0 ? steps.length - 1 : unanswered;
  const index = Math.min(savedStep, furthest);
  const step = steps[index];
  const isLast = index === steps.length - 1;
  useStepRace(lesson, step);

  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => {
    heading.current?.focus({ preventScroll: true });
    scrollTo(0, 0);
  }, [index]);
  const goTo = (next: number, more: Record<string, number> = {}): void =>
    recordProgress(id, {
      step: next,
      answers: { ...answers, ...more },
      isDone: isDone || next === steps.length - 1,
    });

  return (
    <div className="lesson">
      <div className="row lesson-head">
        <a className="button quiet" href="#/lessons">
          ‹ All lessons
        </a>
        <h1>{lesson.title}</h1>
        <ol className="row push lesson-steps" aria-label="Steps">
          {steps.map(({ phase }, place) => (
            <li key={place}>
              <Button
                look="quiet"
                aria-current={place === index ? 'step' : undefined}
                disabled={place > furthest}
                onClick={() => goTo(place)}
              >
                {`${place + 1} ${phase}`}
              </Button>
            </li>
          ))}
        </ol>
        <Button icon="print" className="lesson-print" onClick={() => setPrinting(true)}>
          Print
        </Button>
      </div>
      <section className="card stack lesson-words">
        <h2 ref={heading} tabIndex={-1}>
          {step.phase}
        </h2>
        {step.text.map((paragraph) => (
          <p key={paragraph}>{paragraph}</p>
        ))}
        {step.write && <p className="lesson-task">{step.write.ask}</p>}
      </section>
      <div className="stack lesson-panels" key={index}>
        {step.phase === 'Explain' && (
          <Results questions={steps.flatMap(({ questions = [] }) => questions)} answers={answers} />
        )}
        {step.panels.map((panel) => (
          <PanelView
            key={panel.kind}
            panel={panel}
            step={step}
            rules={step.rules ?? lesson.rules}
          />
        ))}
      </div>
      {/* After the panels, so that on a phone the way on comes after the thing to do. */}
      <div className="card stack lesson-reply">
        {step.questions && (
          <QuestionForm
            key={index}
            questions={step.questions}
            answers={answers}
            onLock={(given) => goTo(index + 1, given)}
          />
        )}
        {index < furthest && (
          <Button look="primary" icon="step" className="icon-after" onClick={() => goTo(index + 1)}>
            Next: {steps[index + 1].phase}
          </Button>
        )}
        {isLast && (
          <a className="button primary" href="#/lessons">
            Finish the lesson
          </a>
        )}
      </div>
      {isPrinting && (
        <LessonPrint lesson={lesson} steps={steps} onClose={() => setPrinting(false)} />
      )}
    </div>
  );
}
