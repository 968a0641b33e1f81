import { figuresOf, type SeedFigures } from '../../shared/analysis/seedSurvey';
import { createProject, type Project } from '../../shared/project/schema';
import { expand } from '../../shared/world/flow/expand';
import { growSketch } from '../../shared/world/flow/growth/grownSketch';

/** Runs one sketch with many seeds. It has a worker of its own, which is ended to cancel. */
export class SeedService {
  private project = createProject();
  private program: string | undefined;

  begin(project: Project, program: string | undefined): void {
    [this.project, this.program] = [project, program];
  }

  figures(seed: number): SeedFigures {
    return figuresOf({ ...this.project, seed }, this.program);
  }

  /** The project that adopting the seed gives, and the flow that then shows. */
  async draw(seed: number): Promise<{ adopted: Project; shown: Project }> {
    const [project, { program }] = [{ ...this.project, seed }, this];
    const adopted = program === undefined ? project : await expand(project, { kind: 'call', program });
    return { adopted, shown: growSketch(adopted).project };
  }
}
