import { lazy, type ComponentType } from 'react';
import { RaceView } from '../views/race/race-view';

export interface Route {
  readonly name: string;
  readonly path: string;
  readonly View: ComponentType<{ path: string }>;
}

/** Every view but Race loads on demand. */
export const ROUTES: readonly Route[] = [
  { name: 'Race', path: '/', View: RaceView },
  { name: 'Lab', path: '/lab', View: lazy(() => import('../views/lab/lab-view')) },
  { name: 'Lessons', path: '/lessons', View: lazy(() => import('../views/lessons/lessons-view')) },
  { name: 'Code', path: '/code', View: lazy(() => import('../views/code/code-view')) },
  { name: 'Studio', path: '/studio', View: lazy(() => import('../views/studio/studio-view')) },
];

export function routeFor(path: string): Route | undefined {
  return ROUTES.find((route) => path === route.path || path.startsWith(`${route.path}/`));
}
