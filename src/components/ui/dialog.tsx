import { useEffect, useId, useRef, type ReactElement, type ReactNode } from 'react';
import { Button } from './button';
import { useFocusVisit } from './use-focus-visit';

interface DialogProps {
  title: string;
  wide?: boolean;
  onClose: () => void;
  children: ReactNode;
}

/** Open for as long as it is rendered. */
export function Dialog({ title, wide, onClose, children }: DialogProps): ReactElement {
  const dialog = useRef<HTMLDialogElement>(null);
  const titleId = useId();
  useFocusVisit();
  useEffect(() => {
    if (!dialog.current?.open) dialog.current?.showModal();
  }, []);
  return (
    <dialog
      ref={dialog}
      className={wide ? 'dialog wide' : 'dialog'}
      aria-labelledby={titleId}
      onClose={onClose}
    >
      <div className="stack">
        <div className="row">
          <h2 id={titleId} className="dialog-title">
            {title}
          </h2>
          <Button icon="close" look="quiet" className="push" aria-label="Close" onClick={onClose} />
        </div>
        {children}
      </div>
    </dialog>
  );
}
