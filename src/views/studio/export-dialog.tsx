import { proxy } from 'comlink';
import { useEffect, useState, type ReactElement } from 'react';
import { Button } from '../../components/ui/button';
import { Dialog } from '../../components/ui/dialog';
import { download } from '../../components/ui/download';
import { JobStatus } from '../../components/ui/job-status';
import { formatNumber } from '../../core/format';
import { messageOf } from '../../core/input-error';
import { describeLeftOut } from '../../core/logo/export/parts';
import { fileName } from '../../core/text';
import type { JobState } from '../../store/lab-job';
import { notifyProblem } from '../../store/notices';
import type { SolidApi } from '../../workers/solid.worker';
import { Cancelled, WorkerClient } from '../../workers/worker-client';
import type { Viewer } from './scene/viewer';
import { logoProjects, logoWorker } from './studio-store';

type Solid = Awaited<ReturnType<SolidApi['solid']>>;

const solidWorker = new WorkerClient<SolidApi>(
  () => new Worker(new URL('../../workers/solid.worker.ts', import.meta.url), { type: 'module' }),
);

export function ExportDialog({
  viewer,
  onClose,
}: {
  viewer: Viewer | null;
  onClose: () => void;
}): ReactElement {
  const { name } = logoProjects.use((state) => state.current);
  const [svgProblem, setSvgProblem] = useState<string>();
  const [job, setJob] = useState<JobState<Solid>>();
  useEffect(() => () => solidWorker.cancel(), []);

  const savePng = async (): Promise<void> => {
    const png = await viewer?.png();
    if (png) download(fileName(name, 'png'), [png], 'image/png');
  };
  const saveSvg = async (): Promise<void> => {
    const svg = await logoWorker.run((api) => api.svg());
    if (svg === null)
      setSvgProblem('This drawing is not flat, so it has no SVG. Save it as a PNG or an STL.');
    else download(fileName(name, 'svg'), [svg], 'image/svg+xml');
  };
  const makeSolid = async (): Promise<void> => {
    setJob({ progress: 0 });
    try {
      const drawing = await logoWorker.run((api) => api.drawing());
      const onProgress = proxy((progress: number) =>
        setJob((now) => (now?.result || now?.error ? now : { progress })),
      );
      setJob({
        progress: 1,
        result: await solidWorker.run((api) => api.solid(drawing, onProgress)),
      });
    } catch (error) {
      if (!(error instanceof Cancelled)) setJob({ progress: 0, error: messageOf(error) });
    }
  };
  const solid = job?.result;
  return (
    <Dialog title="Export" onClose={onClose}>
      <div className="row">
        <Button
          icon="download"
          disabled={!viewer}
          onClick={() => void savePng().catch(notifyProblem)}
        >
          Picture (PNG)
        </Button>
        <Button icon="download" onClick={() => void saveSvg().catch(notifyProblem)}>
          Flat drawing (SVG)
        </Button>
        <Button disabled={job !== undefined && !job.error} onClick={() => void makeSolid()}>
          3D print (STL)
        </Button>
      </div>
      {svgProblem && (
        <p className="problem" role="alert">
          {svgProblem}
        </p>
      )}
      {job && <JobStatus job={job} doing="Joining the solids" />}
      {solid && (
        <>
          <p role="status">
            Size: <b>{solid.size.map((length) => Number(length.toFixed(1))).join(' × ')} mm</b>.
            Volume: {formatNumber(solid.volume)} mm³. One turtle step is one millimetre.
          </p>
          {solid.leftOut.length > 0 && (
            <p className="problem">
              Left out, because they have no inside: {describeLeftOut(solid.leftOut)}.
            </p>
          )}
          <Button
            look="primary"
            icon="download"
            onClick={() => download(fileName(name, 'stl'), [solid.stl], 'model/stl')}
          >
            Download STL
          </Button>
        </>
      )}
    </Dialog>
  );
}
