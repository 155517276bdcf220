import type { ReactElement } from 'react';
import { Button, CommandButton } from '../../components/ui/button';
import type { Outline } from '../../core/logo/live/outline';
import { useShortcuts, type Command } from '../../store/commands';
import { runOffer } from './prompt';
import {
  PACES,
  pause,
  resume,
  runProgram,
  sayLine,
  setPace,
  startAfresh,
  step,
  stop,
  useStudio,
  wipe,
} from './studio-store';

/** A file of procedures has nothing to run by itself, so its main one is taken. */
function run({ hasInstructions, offers, fault }: Outline, status: 'running' | 'paused'): void {
  const [main] = offers;
  if (hasInstructions || fault) return runProgram(status);
  if (!main)
    return sayLine('output', 'The program is empty. Write one, or choose one from the Gallery.');
  startAfresh();
  return runOffer(main, status);
}

export function RunControls({ outline }: { outline: Outline }): ReactElement {
  const status = useStudio((state) => state.status);
  const pace = useStudio((state) => state.pace);
  const takeStep = (): void => {
    if (status === 'idle') run(outline, 'paused');
    if (useStudio.getState().status !== 'idle') step();
  };
  const commands = {
    run: {
      name: 'Run',
      help: 'Run the program from the start',
      keys: ['Ctrl+Enter'],
      enabled: true,
      run: () => run(outline, 'running'),
    },
    pause: {
      name: status === 'paused' ? 'Resume' : 'Pause',
      help: 'Pause, or go on',
      keys: [],
      enabled: status !== 'idle',
      run: status === 'paused' ? resume : pause,
    },
    step: {
      name: 'Step',
      help: 'One instruction',
      keys: ['PageDown'],
      enabled: true,
      run: takeStep,
    },
    stop: {
      name: 'Stop',
      help: 'Stop the program',
      keys: ['Escape'],
      enabled: status !== 'idle',
      run: stop,
    },
  } satisfies Record<string, Command>;
  useShortcuts(Object.values(commands));
  const paceText = pace === Infinity ? 'instant' : `${pace} a second`;
  return (
    <div className="row run-controls">
      <CommandButton command={commands.run} icon="play" look="primary" />
      <CommandButton command={commands.pause} />
      <CommandButton command={commands.step} />
      <CommandButton command={commands.stop} />
      <Button title="Wipe the drawing and the variables" onClick={wipe}>
        Clear
      </Button>
      <label className="labelled push">
        Speed
        <input
          type="range"
          min={0}
          max={PACES.length - 1}
          value={PACES.indexOf(pace)}
          aria-valuetext={paceText}
          onChange={(event) => setPace(PACES[event.target.valueAsNumber])}
        />
      </label>
      <span className="small pace" aria-hidden="true">
        {paceText}
      </span>
    </div>
  );
}
