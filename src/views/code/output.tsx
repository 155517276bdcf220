import { useEffect, useRef, useState, type ReactElement } from 'react';
import { ConsoleText } from '../../components/editor/console-text';
import { Button } from '../../components/ui/button';
import { answer, usePlayer } from './player';
import { TurtleScreen } from './turtle-screen';
import { OUTPUT_ID } from './verdicts';

/** The turtles' screen, once there are turtles, above the console. */
export function Output(): ReactElement {
  const { screen, version, console: pieces, status } = usePlayer();
  const isEmpty = version === 0 && pieces.length === 0;
  return (
    <div id={OUTPUT_ID} className="card python-output">
      {version > 0 && (
        <div className="python-screen">
          <TurtleScreen screen={screen} version={version} />
        </div>
      )}
      {isEmpty && status === 'idle' && (
        <p className="soft python-empty">
          Run shows your race here. Check looks for faults that a run can hide.
        </p>
      )}
      {(version === 0 || pieces.length > 0) && (
        <ConsoleText pieces={pieces} isBusy={status === 'playing'} />
      )}
      {status === 'asking' && <AnswerBox />}
    </div>
  );
}

function AnswerBox(): ReactElement {
  const [typed, setTyped] = useState('');
  const box = useRef<HTMLInputElement>(null);
  useEffect(() => box.current?.focus(), []);
  return (
    <form
      className="console-prompt"
      onSubmit={(event) => {
        event.preventDefault();
        answer(typed);
      }}
    >
      <input
        ref={box}
        className="field"
        aria-label="Your answer"
        autoComplete="off"
        value={typed}
        onChange={(event) => setTyped(event.target.value)}
      />
      <Button type="submit">Enter</Button>
    </form>
  );
}
