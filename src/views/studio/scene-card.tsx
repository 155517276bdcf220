import { useCallback, useEffect, useState, type KeyboardEvent, type ReactElement } from 'react';
import { Button } from '../../components/ui/button';
import { Icon, type IconName } from '../../components/ui/icon';
import { keyName } from '../../components/ui/keys';
import { notifyProblem } from '../../store/notices';
import { ExportDialog } from './export-dialog';
import { Viewer } from './scene/viewer';
import { toggleMute, useMuted } from './sounds';
import { logoWorker, picture, pressKey, useStudio } from './studio-store';

/** By the browser's name for a key: what a program reads, and which way it turns the view. */
const NAMED_KEYS = new Map<string, readonly [word: string, right?: number, up?: number]>([
  ['ArrowLeft', ['left', -1, 0]],
  ['ArrowUp', ['up', 0, 1]],
  ['ArrowDown', ['down', 0, -1]],
  ['ArrowRight', ['right', 1, 0]],
  [' ', ['space']],
  ['Enter', ['enter']],
]);
const ZOOM = 1.25;

const SCENE_ID = 'logo-scene';

export const focusScene = (): void => document.getElementById(SCENE_ID)?.focus();

export function SceneCard({ keys }: { keys: readonly string[] | null }): ReactElement {
  const [viewer, setViewer] = useState<Viewer | null>();
  const [isExporting, setExporting] = useState(false);
  const isPlaying = useStudio(
    ({ status, isUnderway, awaits }) =>
      status === 'running' && isUnderway && (keys !== null || awaits === 'key'),
  );
  const awaitsLine = useStudio((state) => state.awaits === 'line');
  const takesKeys = isPlaying && !awaitsLine;
  useEffect(() => {
    if (takesKeys) focusScene();
  }, [takesKeys]);
  const isMuted = useMuted();

  const attach = useCallback((holder: HTMLDivElement) => {
    try {
      const made = new Viewer(holder, picture);
      setViewer(made);
      return () => made.dispose();
    } catch {
      setViewer(null);
      return undefined;
    }
  }, []);
  const fit = (): void =>
    void logoWorker
      .run((api) => api.bounds())
      .then((bounds) => (bounds ? viewer?.fit(bounds) : viewer?.home()), notifyProblem);

  const onKeyDown = (event: KeyboardEvent): void => {
    const { key } = event;
    const [word = key, right, up = 0] = NAMED_KEYS.get(key) ?? [];
    if (event.ctrlKey || event.metaKey || event.altKey || (word === key && key.length > 1)) return;
    event.preventDefault();
    // A program typed at the prompt may be reading keys too, so it hears them all.
    if (useStudio.getState().status === 'running') pressKey(word);
    if (isPlaying) return;
    if (right !== undefined) viewer?.nudge(right, up, event.shiftKey);
    else if ('+=-'.includes(key)) viewer?.zoom(key === '-' ? 1 / ZOOM : ZOOM);
    else if (key.toLowerCase() === 'f') fit();
  };
  const tool = (icon: IconName, label: string, run: () => void, isEnabled = true): ReactElement => (
    <Button aria-label={label} title={label} disabled={!isEnabled} onClick={run}>
      <Icon name={icon} />
    </Button>
  );
  const label = isPlaying
    ? '3D view. Keys go to the program.'
    : '3D view. Arrows turn it, Shift and arrows slide it, plus and minus zoom, F fits the drawing.';
  return (
    <div className="card scene">
      {/* oxlint-disable-next-line jsx-a11y/no-noninteractive-element-interactions -- An application takes keys. */}
      <div
        id={SCENE_ID}
        className="scene-view"
        ref={attach}
        role="application"
        aria-label={label}
        tabIndex={0}
        onKeyDown={onKeyDown}
      />
      {viewer === null && (
        <p className="scene-message">
          This browser has no 3D graphics (WebGL), so drawings cannot be shown. Programs still run
          and print, and can be exported.
        </p>
      )}
      <div className="scene-tools">
        {tool('add', 'Zoom in', () => viewer?.zoom(ZOOM), Boolean(viewer))}
        {tool('minus', 'Zoom out', () => viewer?.zoom(1 / ZOOM), Boolean(viewer))}
        {tool('fit', 'Fit the drawing', fit, Boolean(viewer))}
        {tool('home', 'Reset the view', () => viewer?.home(), Boolean(viewer))}
        {tool(isMuted ? 'mute' : 'sound', isMuted ? 'Unmute' : 'Mute', toggleMute)}
        <Button icon="download" onClick={() => setExporting(true)}>
          Export
        </Button>
      </div>
      {isPlaying && keys && <ScreenKeys keys={keys} />}
      {isExporting && <ExportDialog viewer={viewer ?? null} onClose={() => setExporting(false)} />}
    </div>
  );
}

function ScreenKeys({ keys }: { keys: readonly string[] }): ReactElement {
  const faceOf = (word: string): string =>
    keyName([...NAMED_KEYS].find(([, [name]]) => name === word)?.[0] ?? word);
  return (
    <div className="screen-keys" role="group" aria-label="Keys for the program">
      {keys.map((word) => (
        // Pressing one leaves the focus in the view, so the real keys go on working.
        <Button
          key={word}
          aria-label={`Press ${word}`}
          onMouseDown={(event) => event.preventDefault()}
          onClick={() => pressKey(word)}
        >
          {faceOf(word)}
        </Button>
      ))}
    </div>
  );
}
