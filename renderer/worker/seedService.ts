import { figuresOf, type SeedFigures } from '../../shared/analysis';
import { growSketch, withSeed, type Sowing } from '../../shared/flow';
import { createProject, placeBubbles, type Project } from '../../shared/project';

/** Runs one sketch with many seeds. It has a worker of its own, which is ended to cancel. */
export class SeedService {
  private project = createProject();
  private sowing: Sowing | undefined;

  begin(project: Project, sowing: Sowing | undefined): void {
    [this.project, this.sowing] = [project, sowing];
  }

  figures(seed: number): SeedFigures {
    return figuresOf(this.project, seed, this.sowing);
  }

  /** The fields that adopting the seed changes, and the flow that then shows. */
  async draw(seed: number): Promise<{ changes: Partial<Project>; shown: Project }> {
    const { project, sowing } = this;
    const adopted = await placeBubbles(withSeed(project, seed, sowing));
    const fields = Object.keys({ ...project, ...adopted }) as (keyof Project)[];
    const changed = fields.filter((field) => adopted[field] !== project[field]);
    return {
      changes: Object.fromEntries(changed.map((field) => [field, adopted[field]])),
      shown: growSketch(adopted).project,
    };
  }
}
