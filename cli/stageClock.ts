const MICROSECONDS_PER_MS = 1000;

function cpuMs(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / MICROSECONDS_PER_MS;
}

/** Shares out the CPU time since its creation among named stages. */
export class StageClock {
  private readonly msByStage = new Map<string, number>();
  private readonly startMs = cpuMs();
  private lapMs = this.startMs;

  /** Charges the time since the last call to `stage`. */
  charge(stage: string): void {
    const nowMs = cpuMs();
    this.msByStage.set(stage, (this.msByStage.get(stage) ?? 0) + nowMs - this.lapMs);
    this.lapMs = nowMs;
  }

  lines(): string[] {
    const times: [string, number][] = [...this.msByStage, ['total', this.lapMs - this.startMs]];
    return times.map(([stage, ms]) => `${stage} ${Math.round(ms)} ms`);
  }
}
