import { domMin, LazyMotion } from 'framer-motion';
import { Suspense, useEffect, type ReactElement } from 'react';
import { Button } from '../components/ui/button';
import { openDefaultRace, useAddress } from '../store/address';
import { ErrorBoundary } from './error-boundary';
import { Header } from './header';
import { useKeyboard } from './keyboard';
import { Notices } from './notices';
import { routeFor } from './routes';
import './app.css';

export function App(): ReactElement {
  const { path, problem } = useAddress();
  const route = routeFor(path);
  useKeyboard();
  useEffect(() => {
    document.title =
      route && route.path !== '/' ? `${route.name} · Slow & Steady` : 'Slow & Steady';
    scrollTo(0, 0);
  }, [route, path]);
  return (
    <LazyMotion features={domMin} strict>
      <div className="app">
        <Header route={route} />
        <main>
          {route && problem === null ? (
            <ErrorBoundary key={route.path}>
              <Suspense
                fallback={
                  <progress className="view-loading" aria-label={`Loading ${route.name}`} />
                }
              >
                <route.View />
              </Suspense>
            </ErrorBoundary>
          ) : (
            <DamagedLink problem={problem ?? `There is no page called "${path.slice(0, 40)}".`} />
          )}
        </main>
        <Notices />
      </div>
    </LazyMotion>
  );
}

function DamagedLink({ problem }: { problem: string }): ReactElement {
  return (
    <div className="card stack message-card" role="alert">
      <h1>This link does not work</h1>
      <p className="problem">{problem}</p>
      <Button look="primary" onClick={openDefaultRace}>
        Open the default race
      </Button>
    </div>
  );
}
