import { useEffect, useRef, type ReactElement, type ReactNode } from 'react';
import { createPortal } from 'react-dom';
import { Button } from '../ui/button';
import { useFocusVisit } from '../ui/use-focus-visit';
import './print.css';

interface PrintPreviewProps {
  title: string;
  onClose: () => void;
  options?: ReactNode;
  /** Whether the sheets have yet to catch up with the options. */
  isBuilding?: boolean;
  /** `Sheet`s. */
  children: ReactNode;
}

/** Takes the app's place, so that what is on screen is exactly what the printer gets. */
export function PrintPreview({
  title,
  onClose,
  options,
  isBuilding,
  children,
}: PrintPreviewProps): ReactElement {
  const printButton = useRef<HTMLButtonElement>(null);
  useFocusVisit(printButton);
  useEffect(() => {
    const onKeyDown = ({ key }: KeyboardEvent): void => {
      if (key === 'Escape') onClose();
    };
    addEventListener('keydown', onKeyDown);
    return () => removeEventListener('keydown', onKeyDown);
  }, [onClose]);
  return createPortal(
    <main className="print-preview" data-takes-keys>
      <div className="card padded row print-tools">
        <Button icon="back" onClick={onClose}>
          Close
        </Button>
        <h1>{title}</h1>
        {options}
        {isBuilding && <progress aria-label="Building the sheets" />}
        <Button
          ref={printButton}
          look="primary"
          icon="print"
          className="push"
          disabled={isBuilding}
          onClick={() => print()}
        >
          Print
        </Button>
      </div>
      {children}
    </main>,
    document.body,
  );
}

interface SheetProps {
  heading: string;
  detail: string;
  /** A key has no line for a student's name. */
  isKey?: boolean;
  children: ReactNode;
}

/** Starts on a new page. */
export function Sheet({ heading, detail, isKey, children }: SheetProps): ReactElement {
  return (
    <article className="sheet always-light">
      <div className="sheet-head">
        <div>
          <h2>{heading}</h2>
          <p className="small">Slow &amp; Steady · {detail}</p>
        </div>
        {isKey ? <b className="key-mark">Teacher&apos;s key</b> : <p className="name-line">Name</p>}
      </div>
      {children}
    </article>
  );
}

/** Switches a preview between the students' sheets and the teacher's key. */
export function KeySwitch({
  isKey,
  onChange,
}: {
  isKey: boolean;
  onChange: (isKey: boolean) => void;
}): ReactElement {
  return (
    <div className="row" role="group" aria-label="What to print">
      <Button aria-pressed={!isKey} onClick={() => onChange(false)}>
        Worksheet
      </Button>
      <Button aria-pressed={isKey} onClick={() => onChange(true)}>
        Teacher&apos;s key
      </Button>
    </div>
  );
}
