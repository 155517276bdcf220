import { useEffect, useState, type KeyboardEvent, type ReactElement, type ReactNode } from 'react';
import { create } from 'zustand';
import { ConsoleText } from '../../components/editor/console-text';
import { Button } from '../../components/ui/button';
import { LogoError } from '../../core/logo/errors';
import type { Offer } from '../../core/logo/live/outline';
import { readProgram, Unfinished } from '../../core/logo/reader';
import {
  answer,
  logoProjects,
  pressKey,
  relearn,
  runLine,
  say,
  sayLine,
  stop,
  useStudio,
} from './studio-store';

const PROMPT_ID = 'logo-prompt';
const MOST_REMEMBERED = 200;

interface PromptState {
  readonly typed: string;
  /** The lines so far of a procedure or a list that is not yet closed. */
  readonly unfinished: string;
  readonly history: readonly string[];
}

export const usePrompt = create<PromptState>(() => ({ typed: '', unfinished: '', history: [] }));

/** Puts words at the prompt, ready to be finished. */
export function offerAtPrompt(typed: string): void {
  usePrompt.setState({ typed, unfinished: '' });
  document.getElementById(PROMPT_ID)?.focus();
}

/** Runs a procedure in place of whatever is running, or asks for its inputs. */
export function runOffer({ call, inputs }: Offer, status: 'running' | 'paused' = 'running'): void {
  if (useStudio.getState().status !== 'idle') stop();
  if (inputs.length > 0) {
    sayLine('output', `Type ${call} with ${inputs.join(' ')} after it.`);
    return offerAtPrompt(`${call} `);
  }
  sayLine('typed', `? ${call}`);
  return runLine(call, status);
}

function enterAtPrompt(line: string): void {
  const { unfinished, history } = usePrompt.getState();
  const text = unfinished + line;
  sayLine('typed', `${unfinished ? '>' : '?'} ${line}`);
  usePrompt.setState({
    typed: '',
    unfinished: '',
    history: [...history.filter((old) => old !== line), line].slice(-MOST_REMEMBERED),
  });
  try {
    const sections = readProgram(text, '');
    // A procedure typed here goes into the editor, where it is saved and can be changed.
    if (sections.length > 0 && sections.every((section) => section.kind === 'definition')) {
      const program = logoProjects.use.getState().current.text;
      logoProjects.edit({ text: `${program.trimEnd()}\n\n${text}\n`.trimStart() });
      sayLine('output', `${sections.map((section) => section.name).join(', ')} defined`);
      runLine(text);
      return relearn();
    }
  } catch (error) {
    if (error instanceof Unfinished) return usePrompt.setState({ unfinished: `${text}\n` });
    if (!(error instanceof LogoError)) throw error;
  }
  return runLine(text);
}

/** The children go just above the prompt. */
export function ConsoleCard({ children }: { children: ReactNode }): ReactElement {
  const { typed, unfinished, history } = usePrompt();
  const pieces = useStudio((state) => state.console);
  const awaits = useStudio((state) => state.awaits);
  const isBusy = useStudio((state) => state.status === 'running' && state.awaits === null);
  const [linesBack, setLinesBack] = useState(0);
  useEffect(() => {
    if (awaits === 'line') document.getElementById(PROMPT_ID)?.focus();
  }, [awaits]);

  const submit = (): void => {
    setLinesBack(0);
    if (awaits === 'line') {
      say('typed', `${typed}\n`);
      usePrompt.setState({ typed: '' });
      answer(typed);
    } else if (typed.trim() !== '') enterAtPrompt(typed);
  };
  const onKeyDown = (event: KeyboardEvent): void => {
    if (event.key === 'Escape') usePrompt.setState({ typed: '', unfinished: '' });
    const shift = { ArrowUp: 1, ArrowDown: -1 }[event.key];
    if (!shift) return;
    event.preventDefault();
    const back = Math.max(0, Math.min(history.length, linesBack + shift));
    setLinesBack(back);
    usePrompt.setState({ typed: history[history.length - back] ?? '' });
  };
  const hints = {
    line: 'The program is waiting for a line',
    key: 'The program is waiting for a key',
  };
  const usualHint = unfinished ? 'Go on, or press Esc to give up' : 'Try: forward 50';
  return (
    <div className="card studio-console">
      <ConsoleText pieces={pieces} isBusy={isBusy} />
      {children}
      <form
        className="console-prompt"
        onSubmit={(event) => {
          event.preventDefault();
          submit();
        }}
      >
        <b aria-hidden="true">{unfinished || awaits ? '>' : '?'}</b>
        <input
          id={PROMPT_ID}
          className="field"
          aria-label="Logo prompt"
          placeholder={awaits ? hints[awaits] : usualHint}
          autoCapitalize="off"
          autoComplete="off"
          autoCorrect="off"
          spellCheck={false}
          value={typed}
          onChange={({ target: { value } }) =>
            awaits === 'key'
              ? pressKey(value.slice(-1).replace(' ', 'space'))
              : usePrompt.setState({ typed: value })
          }
          onKeyDown={onKeyDown}
          onPaste={(event) => {
            // A one-line box would join the lines, and a comment would then swallow the rest.
            const pasted = event.clipboardData.getData('text').trim();
            if (!pasted.includes('\n') || awaits) return;
            event.preventDefault();
            enterAtPrompt(typed + pasted);
          }}
        />
        <Button type="submit" look={typed === '' ? undefined : 'primary'}>
          Do it
        </Button>
      </form>
    </div>
  );
}
