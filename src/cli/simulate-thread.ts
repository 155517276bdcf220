import { parentPort } from 'node:worker_threads';
import { expose } from 'comlink';
import nodeEndpoint from 'comlink/dist/esm/node-adapter.mjs';
import { batchJobs } from '../core/race/simulate/jobs';

if (parentPort) expose(batchJobs, nodeEndpoint(parentPort));
