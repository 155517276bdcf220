import { useState, type ReactElement } from 'react';
import { Button, type ButtonProps } from './button';

interface ConfirmButtonProps extends ButtonProps {
  question: string;
  onConfirm: () => void;
}

/** For what cannot be undone: the first press asks, and the second does it. */
export function ConfirmButton({ question, onConfirm, ...rest }: ConfirmButtonProps): ReactElement {
  const [isAsking, setAsking] = useState(false);
  if (!isAsking) return <Button {...rest} onClick={() => setAsking(true)} />;
  const confirm = (): void => {
    setAsking(false);
    onConfirm();
  };
  return (
    <Button
      className={rest.className}
      look="primary"
      onClick={confirm}
      onBlur={() => setAsking(false)}
    >
      {question}
    </Button>
  );
}
