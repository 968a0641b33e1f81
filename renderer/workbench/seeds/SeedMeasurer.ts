import { wrap, type Remote } from 'comlink';
import { createStore, type StoreApi } from 'zustand';
import type { SeedFigures } from '../../../shared/analysis';
import type { Sowing } from '../../../shared/flow';
import type { Project } from '../../../shared/project';
import { messageOf } from '../../store/noticeStore';
import type { SeedService } from '../../worker/seedService';

export type Drawing = Awaited<ReturnType<SeedService['draw']>>;

export interface SurveyState {
  figures: readonly SeedFigures[];
  drawings: ReadonlyMap<number, Drawing>;
  /** How many seeds are to be measured, counting from 1. */
  runs: number;
  fault?: string;
}

/** Measures seeds in order. Between any two, it lays out one of those whose pictures are waited for. */
export class SeedMeasurer {
  readonly store: StoreApi<SurveyState>;
  private connection: { worker: Worker; service: Remote<SeedService> } | undefined;
  private wanted: readonly number[] = [];
  private isBusy = false;

  constructor(
    private readonly project: Project,
    private readonly sowing: Sowing | undefined,
  ) {
    this.store = createStore<SurveyState>(() => ({ figures: [], drawings: new Map(), runs: 0 }));
  }

  measureUpTo(runs: number): void {
    this.store.setState({ runs, fault: undefined });
    void this.work();
  }

  draw(seeds: readonly number[]): void {
    this.wanted = seeds;
    void this.work();
  }

  /** Ends the worker, however long a seed is taking. What has been found stays. */
  stop(): void {
    this.connection?.worker.terminate();
    this.connection = undefined;
    this.isBusy = false;
    this.store.setState(({ figures }) => ({ runs: figures.length }));
  }

  private connect(): Remote<SeedService> {
    if (!this.connection) {
      const worker = new Worker(new URL('../../worker/seed.worker.ts', import.meta.url), { type: 'module' });
      worker.addEventListener('error', ({ message }) => this.fail(message || 'The worker stopped.'));
      this.connection = { worker, service: wrap<SeedService>(worker) };
      void this.connection.service.begin(this.project, this.sowing);
    }
    return this.connection.service;
  }

  private fail(fault: string): void {
    this.stop();
    this.store.setState({ fault });
  }

  private async work(): Promise<void> {
    if (this.isBusy || this.store.getState().fault !== undefined) return;
    const { figures, drawings, runs } = this.store.getState();
    const undrawn = this.wanted.find((seed) => !drawings.has(seed));
    if (undrawn === undefined && figures.length >= runs) return;
    this.isBusy = true;
    try {
      const service = this.connect();
      const drawn = undrawn === undefined ? drawings : new Map(drawings).set(undrawn, await service.draw(undrawn));
      const more = figures.length < runs ? [await service.figures(figures.length + 1)] : [];
      this.store.setState({ drawings: drawn, figures: [...figures, ...more] });
    } catch (error) {
      return this.fail(messageOf(error));
    }
    this.isBusy = false;
    void this.work();
  }
}
