import { useMemo, type ReactElement } from 'react';
import { Editor, type EditorFault } from '../../components/editor/editor';
import { ProjectBar } from '../../components/editor/project-bar';
import { Button } from '../../components/ui/button';
import type { Outline } from '../../core/logo/live/outline';
import type { Standstill } from '../../core/logo/live/session';
import { Guide } from './guide';
import { LOGO_LANGUAGE } from './logo-language';
import { enterAtPrompt, offerAtPrompt } from './prompt';
import { EDITOR, logoProjects, useStudio } from './studio-store';

const MOST_OFFERS = 8;

export function ProgramPanel({ outline }: { outline: Outline }): ReactElement {
  const { id, text } = logoProjects.use((state) => state.current);
  const diagnostic = useStudio((state) => state.fault);
  const activeLine = useStudio((state) => state.activeLine);
  const standstill = useStudio((state) => state.standstill);
  const fault = useMemo((): EditorFault | null => {
    if (diagnostic?.place?.source !== EDITOR) return null;
    const { line, column, from, to } = diagnostic.place;
    return {
      message: `${diagnostic.message}. ${diagnostic.hint ?? ''}`,
      line,
      column,
      length: to - from,
    };
  }, [diagnostic]);
  const onText = (typed: string): void => {
    logoProjects.edit({ text: typed });
    useStudio.setState({ fault: null });
  };
  return (
    <>
      <Guide />
      <ProjectBar projects={logoProjects} extension="logo" />
      <Editor
        key={id}
        label="Logo program"
        language={LOGO_LANGUAGE}
        text={text}
        onText={onText}
        placeholder="Write a program here, then press Run."
        fault={fault}
        activeLine={activeLine}
      />
      {standstill && <Variables standstill={standstill} />}
      {!outline.hasInstructions && outline.offers.length > 0 && (
        <div className="row offers" role="group" aria-label="Procedures to run">
          {outline.offers.slice(0, MOST_OFFERS).map(({ call, inputs }, index) => (
            <Button
              key={index}
              icon="play"
              aria-label={`Run ${call}`}
              onClick={() => (inputs.length > 0 ? offerAtPrompt(`${call} `) : enterAtPrompt(call))}
            >
              {[call, ...inputs].join(' ')}
            </Button>
          ))}
        </div>
      )}
    </>
  );
}

function Variables({
  standstill: { place, procedure, turtle, variables },
}: {
  standstill: Standstill;
}): ReactElement {
  return (
    <div className="standstill" role="region" aria-label="Paused at" tabIndex={0}>
      <p role="status">
        <b>{place?.source === EDITOR ? `Line ${place.line}` : 'At the prompt'}</b>
        {procedure && ` in ${procedure}`}, as {turtle}
      </p>
      {variables.map(([name, value]) => (
        <code key={name}>
          :{name} = {value}
        </code>
      ))}
    </div>
  );
}
