import { titleCase } from '../elements/names';

export interface Example {
  fileName: string;
  name: string;
  text: () => Promise<string>;
}

const FIRST_EXAMPLE = 'sunken-temple.craton';

const files = import.meta.glob<string>('../../examples/*.craton', { query: '?raw', import: 'default' });

export const EXAMPLES: readonly Example[] = Object.entries(files).map(([path, text]) => {
  const fileName = path.slice(path.lastIndexOf('/') + 1);
  return { fileName, name: fileName.replace('.craton', '').split('-').map(titleCase).join(' '), text };
});

/** The project that the editor opens on. */
export const firstExample = EXAMPLES.find(({ fileName }) => fileName === FIRST_EXAMPLE);
