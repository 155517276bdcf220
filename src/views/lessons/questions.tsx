import { useState, type ReactElement } from 'react';
import { Button } from '../../components/ui/button';
import type { Question } from '../../core/lessons/lesson';

type Answers = Readonly<Record<string, number>>;

/** Takes "0.5", "+0,5" and "40 %". Null if it is not a number that the question can have. */
function readAnswer({ most }: Question, text = ''): number | null {
  const digits = text.replace(/[\s%]/g, '').replace('−', '-').replace(',', '.');
  const value = /^[+-]?(\d{1,9}\.?\d*|\.\d+)$/.test(digits) ? Number(digits) : null;
  return most !== undefined && value !== null && (value < 0 || value > most) ? null : value;
}

function describeAnswer({ choices, unit }: Question, answer: number): string {
  return choices?.[answer] ?? `${answer}${unit === '%' ? unit : ` ${unit ?? ''}`}`.trim();
}

interface QuestionFormProps {
  questions: readonly Question[];
  answers: Answers;
  typed: Readonly<Record<string, string>>;
  onType: (id: string, text: string) => void;
  onLock: (answers: Answers) => void;
}

/** Once locked in, a prediction cannot be changed. */
export function QuestionForm({
  questions,
  answers,
  typed,
  onType,
  onLock,
}: QuestionFormProps): ReactElement {
  const [wasRefused, setRefused] = useState(false);
  const open = questions.filter(({ id }) => !(id in answers));
  const missing = open.find((question) => readAnswer(question, typed[question.id]) === null);
  const field = (question: Question): ReactElement => {
    const { id, ask, choices, unit } = question;
    const enter = (text: string): void => onType(id, text);
    if (id in answers) {
      return (
        <p key={id}>
          {ask} <b>You said: {describeAnswer(question, answers[id])}</b>
        </p>
      );
    }
    if (!choices) {
      return (
        <label key={id} className="number-question">
          <b>{ask}</b>
          <span className="labelled">
            <input
              className="field"
              inputMode="decimal"
              autoComplete="off"
              aria-invalid={wasRefused && question === missing}
              value={typed[id] ?? ''}
              onChange={(event) => enter(event.target.value)}
            />
            {unit}
          </span>
        </label>
      );
    }
    return (
      <fieldset key={id} className="choice-question">
        <legend>{ask}</legend>
        {choices.map((choice, place) => (
          <label key={choice} className="labelled">
            <input
              type="radio"
              name={id}
              checked={typed[id] === String(place)}
              onChange={() => enter(String(place))}
            />
            {choice}
          </label>
        ))}
      </fieldset>
    );
  };
  return (
    <form
      className="stack"
      onSubmit={(event) => {
        event.preventDefault();
        setRefused(true);
        if (!missing)
          onLock(
            Object.fromEntries(
              open.map((question) => [question.id, readAnswer(question, typed[question.id]) ?? 0]),
            ),
          );
      }}
    >
      {questions.map(field)}
      {wasRefused && missing && (
        <p className="problem small" role="alert">
          {missing.choices
            ? 'Choose an answer'
            : `Type a number${missing.most ? ` from 0 to ${missing.most}` : ''}`}{' '}
          first. A guess is fine.
        </p>
      )}
      {open.length > 0 && (
        <Button type="submit" look="primary">
          Lock in my {open.length > 1 ? 'answers' : 'answer'}
        </Button>
      )}
    </form>
  );
}

function judge({ answer, margin = 0 }: Question, given: number): string {
  const miss = Math.abs(given - answer);
  // Results are shown to one decimal place, so that much is exact.
  if (miss <= Math.min(margin, 0.05)) return '✓ Right';
  return miss <= margin ? '✓ Close' : 'A surprise!';
}

/** Each prediction beside its result. */
export function Results({
  questions,
  answers,
}: Pick<QuestionFormProps, 'questions' | 'answers'>): ReactElement {
  return (
    <section className="card padded stack lesson-results" aria-label="Your predictions">
      {questions.map((question) => (
        <div key={question.id} className="prediction-result">
          <h3>{question.ask}</h3>
          <p>
            <span className="soft small">You said</span>
            {describeAnswer(question, answers[question.id])}{' '}
            <span className="badge">{judge(question, answers[question.id])}</span>
          </p>
          <p>
            <span className="soft small">The result</span>
            <b>{question.result}</b>
          </p>
        </div>
      ))}
    </section>
  );
}
