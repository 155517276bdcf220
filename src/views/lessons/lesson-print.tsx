import { useState, type ReactElement } from 'react';
import { MoveTables } from '../../components/move-table';
import { DieFaces } from '../../components/odds/die-faces';
import { KeySwitch, PrintPreview, Sheet } from '../../components/print/print-preview';
import { headingOf, type Lesson, type Question, type Step } from '../../core/lessons/lesson';

export function LessonPrint({
  id,
  lesson,
  steps,
  onClose,
}: {
  id: string;
  lesson: Lesson;
  steps: readonly Step[];
  onClose: () => void;
}): ReactElement {
  const [isKey, setIsKey] = useState(false);
  const firstFigure = steps.findIndex((step) => figureOf(lesson, step));
  return (
    <PrintPreview
      title="Print this lesson"
      onClose={onClose}
      options={<KeySwitch isKey={isKey} onChange={setIsKey} />}
    >
      <Sheet
        heading={lesson.title}
        detail={[
          `${lesson.minutes} minutes`,
          `ages ${lesson.ages}`,
          ...(isKey ? lesson.standards : []),
        ].join(' · ')}
        isKey={isKey}
      >
        <p className="small">
          Open this lesson at {new URL(`#/lessons/${id}`, location.origin + location.pathname).href}
        </p>
        {isKey && (
          <p>
            <b>The belief it tests:</b> {lesson.belief} <b>Tip:</b> {lesson.tip}
          </p>
        )}
        {steps.map((step, index) => (
          <section key={index}>
            <h3>{`${index + 1}. ${headingOf(step)}`}</h3>
            {/* The explanation holds the answers, so only the key has it. */}
            {step.phase === 'Explain' && !isKey ? (
              <Writing ask="What happened, and why? Compare it with your prediction." lines={2} />
            ) : (
              <p>{step.text.join(' ')}</p>
            )}
            {!isKey && index === firstFigure && figureOf(lesson, step)}
            {step.questions?.map((question) =>
              isKey ? (
                <Expected key={question.id} ask={question.ask} expect={question.result} />
              ) : (
                <Blank key={question.id} question={question} />
              ),
            )}
            {step.write &&
              (isKey ? (
                <Expected {...step.write} />
              ) : (
                <Writing
                  ask={step.write.ask}
                  lines={step.phase === 'Explain' ? 2 : Number(steps.length < 5)}
                />
              ))}
          </section>
        ))}
      </Sheet>
    </PrintPreview>
  );
}

/** The table or die that a prediction is made from. */
function figureOf(lesson: Lesson, { phase, panels }: Step): ReactElement | undefined {
  if (phase !== 'Predict') return undefined;
  const die = panels.find((panel) => panel.kind === 'die');
  if (die) return <DieFaces racer={lesson.rules.racers[die.lane]} isNamed />;
  return panels.some((panel) => panel.kind === 'tables') ? (
    <MoveTables rules={lesson.rules} />
  ) : undefined;
}

function Blank({ question: { ask, choices, unit } }: { question: Question }): ReactElement {
  if (!choices) return <Writing ask={ask} unit={unit} lines={0} />;
  return (
    <>
      <p>
        <b>{ask}</b>
      </p>
      <p className="tick-boxes">
        {choices.map((choice) => (
          <span key={choice}>{choice}</span>
        ))}
      </p>
    </>
  );
}

/** With no `lines`, the space to write in follows the question. */
function Writing({
  ask,
  unit,
  lines,
}: {
  ask: string;
  unit?: string;
  lines: number;
}): ReactElement {
  return (
    <>
      <p className="ask-line">
        <b>{ask}</b>
        {lines === 0 && <span>{unit}</span>}
      </p>
      {Array.from({ length: lines }, (_, line) => (
        <div key={line} className="writing-line" />
      ))}
    </>
  );
}

function Expected({ ask, expect }: { ask: string; expect: string }): ReactElement {
  return (
    <>
      <p>{ask}</p>
      <p className="expected">{expect}</p>
    </>
  );
}
