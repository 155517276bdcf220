import { expose, type Endpoint } from 'comlink';
import { findRace, type Finding } from '../core/race/find-race';
import { exactOdds, type Odds } from '../core/race/odds/odds';
import type { RaceKindName } from '../core/race/race-kinds';
import type { Rules } from '../core/race/rules';
import type { Setting } from '../core/race/settings';
import { batchJobs } from '../core/race/simulate/jobs';
import { whatIf, type WhatIf } from '../core/race/what-if';
import { whereabouts, type Whereabouts } from '../core/race/whereabouts';
import { paced } from './paced';

type OnProgress = (fraction: number) => void;

const api = {
  ...batchJobs,
  exactOdds: (rules: Rules, onProgress: OnProgress): Odds =>
    exactOdds(rules, undefined, paced(onProgress)),
  whatIf: (
    rules: Rules,
    setting: Setting,
    span: readonly [number, number],
    onProgress: OnProgress,
  ): WhatIf => whatIf(rules, setting, span, paced(onProgress)),
  findRace: (rules: Rules, kind: RaceKindName, seed: string, onProgress: OnProgress): Finding =>
    findRace(rules, kind, seed, paced(onProgress)),
  whereabouts(
    rules: Rules,
    tick: number,
    seed: string,
    races: number,
    onProgress: OnProgress,
  ): Whereabouts[] {
    const report = paced(onProgress);
    return rules.racers.map((_, lane) =>
      whereabouts(rules, lane, tick, seed, races, (fraction) =>
        report((lane + fraction) / rules.racers.length),
      ),
    );
  },
};

export type LabApi = typeof api;
expose(api, self as Endpoint);
