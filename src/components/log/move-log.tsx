import { useEffect, useId, useRef, useState, type ReactElement } from 'react';
import { notifyProblem } from '../../store/notices';
import { useRace } from '../../store/race-store';
import { Button } from '../ui/button';
import { TabPanel, Tabs } from '../ui/tabs';
import { useSize } from '../ui/use-size';
import { LogTable } from './log-table';
import { TextTrackView } from './text-track-view';
import './log.css';

const TABS = ['Table', 'Text track'] as const;

export function MoveLog(): ReactElement {
  const id = useId();
  const [tab, setTab] = useState<(typeof TABS)[number]>('Table');
  const [{ height }, measure] = useSize({ width: 800, height: 200 });
  return (
    <section className="card move-log">
      <div className="row log-head">
        <h2>Move log</h2>
        <Tabs id={id} label="Kind of log" names={TABS} selected={tab} onSelect={setTab} />
        <DownloadButton />
      </div>
      <div className="log-body" ref={measure}>
        <TabPanel id={id} className="log-panel">
          {tab === 'Table' ? <LogTable height={height} /> : <TextTrackView height={height} />}
        </TabPanel>
      </div>
    </section>
  );
}

function DownloadButton(): ReactElement {
  const race = useRace((state) => state.race);
  const hasRows = useRace((state) => state.tick > 0);
  const [progress, setProgress] = useState<number | null>(null);
  const job = useRef<AbortController>(null);
  useEffect(() => () => job.current?.abort(), [race]);

  const start = async (): Promise<void> => {
    job.current = new AbortController();
    const { signal } = job.current;
    setProgress(0);
    try {
      await (await import('./download-log')).downloadLog(setProgress, signal);
    } catch (error) {
      notifyProblem(error);
    }
    setProgress(null);
  };
  if (progress !== null) {
    return (
      <Button look="quiet" icon="close" className="push" onClick={() => job.current?.abort()}>
        Cancel ({Math.floor(progress * 100)}% ready)
      </Button>
    );
  }
  return (
    <Button
      look="quiet"
      icon="download"
      className="push"
      aria-label="Download CSV"
      disabled={!hasRows}
      onClick={() => void start()}
    >
      <span className="wide-only">Download</span> CSV
    </Button>
  );
}
