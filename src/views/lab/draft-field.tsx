import type { ComponentProps, ReactElement } from 'react';
import type { DraftProblem } from '../../core/race/draft';
import { LIMITS } from '../../core/race/rules';
import { endGesture } from '../../store/rules-history';

interface DraftFieldProps extends ComponentProps<'input'> {
  isWrong?: boolean;
  onText: (text: string) => void;
}

export function DraftField({ isWrong, onText, ...rest }: DraftFieldProps): ReactElement {
  return (
    <input
      className="field"
      autoComplete="off"
      maxLength={LIMITS.nameLength}
      aria-invalid={isWrong}
      onChange={({ target }) => {
        onText(target.value);
        // Keeps the box clear of a message pinned to the foot of the editor.
        target.scrollIntoView({ block: 'nearest' });
      }}
      onBlur={endGesture}
      {...rest}
    />
  );
}

export function Problems({ problems }: { problems: readonly DraftProblem[] }): ReactElement {
  return (
    <div role="status" className="draft-problems">
      {problems.length > 0 && (
        <p className="problem small">
          {problems.map((problem) => problem.message).join(' ')} The last rules that worked are
          still in use.
        </p>
      )}
    </div>
  );
}
