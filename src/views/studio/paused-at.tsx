import type { ReactElement } from 'react';
import { EDITOR, logoProjects, useStudio } from './studio-store';

const LONGEST_LINE = 80;

/** The line and the variables. The line is written out, since on a phone the editor is out of sight. */
export function PausedAt(): ReactElement | null {
  const standstill = useStudio((state) => state.standstill);
  if (!standstill) return null;
  const { place, procedure, turtle, variables } = standstill;
  const line = place?.source === EDITOR ? place.line : null;
  const words = line && logoProjects.use.getState().current.text.split('\n', line)[line - 1];
  return (
    <div className="paused-at" role="region" aria-label="Paused at" tabIndex={0}>
      <p role="status">
        <b>{line ? `Line ${line}` : 'At the prompt'}</b>
        {procedure && ` in ${procedure}`}, as {turtle}
        {words && (
          <>
            : <code>{words.trim().slice(0, LONGEST_LINE)}</code>
          </>
        )}
      </p>
      {variables.map(([name, value]) => (
        <code key={name}>
          :{name} = {value}
        </code>
      ))}
    </div>
  );
}
