import { useEffect, useState } from 'react';
import { projectFromDiagram, readSource, type Diagram, type Imported, type ImportOptions } from '../../shared/formats';
import { placeBubbles, spaceOfZone, withPlainNames } from '../../shared/project';
import type { PickedFile } from '../host/host';
import { messageOf } from '../store/noticeStore';
import { currentProject } from '../store/projectStore';

export interface Preview {
  /** The options that this is the result of. */
  options?: ImportOptions;
  diagram?: Diagram;
  /** Laid out. */
  imported?: Imported;
  fault?: string;
}

/** The readers word their advice for the command line, and the dialog has a switch in place of the flag. */
const withoutFlags = (warning: string): string =>
  warning.replace('Joining loose arrows (--join-loose)', 'The switch that joins loose arrows, at the top right,');

/** The last result stays until the next is ready. A page that cannot be read leaves the list of pages in place. */
export function usePreview({ bytes, name }: PickedFile, options: ImportOptions): Preview {
  const [preview, setPreview] = useState<Preview>({});
  useEffect(() => {
    let isWanted = true;
    async function read(): Promise<Preview> {
      const source = await readSource(bytes, name, options);
      const { project, warnings } =
        'project' in source
          ? source
          : projectFromDiagram(source, name, {
              space: source.built?.space ?? spaceOfZone(currentProject(), undefined),
              ...options,
            });
      const named = 'project' in source ? project : withPlainNames(project);
      return {
        options,
        diagram: 'project' in source ? undefined : source,
        imported: { project: await placeBubbles(named), warnings: warnings.map(withoutFlags) },
      };
    }
    read().then(
      (made) => isWanted && setPreview(made),
      (error) => isWanted && setPreview(({ diagram }) => ({ options, diagram, fault: messageOf(error) })),
    );
    return () => void (isWanted = false);
  }, [bytes, name, options]);
  return preview;
}
