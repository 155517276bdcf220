import { expose, type Endpoint } from 'comlink';
import { LESSONS } from '../core/lessons/catalogue';
import type { Step } from '../core/lessons/lesson';

const api = {
  steps: (id: string): Step[] => LESSONS.get(id)?.steps() ?? [],
};

export type LessonApi = typeof api;
expose(api, self as Endpoint);
