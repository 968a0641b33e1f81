import { NO_ART, type Art } from '../../art/art';
import type { KIT_SETTINGS, SavedKit } from '../../project/records/kitSchema';
import type { Project } from '../../project/schema';
import type { Sides } from '../../scene/kitCell';
import { InputError } from '../../text/inputError';
import { unpackKit, type Kit } from '../kit';
import { kitOfFiles } from '../kitOfFiles';
import { garden } from './garden';
import { highlands } from './highlands';
import { town } from './town';

const BUILT_IN = [
  { id: 'town', sides: 4, model: town },
  { id: 'garden', sides: 4, model: garden },
  { id: 'highlands', sides: 6, model: highlands },
] as const;

const modelled = new Map<string, Kit>();

/** The kits that a project can use, without their meshes. An imported one hides a built-in one of the same name. */
export const kitListOf = ({ kits }: Pick<Project, 'kits'>): { id: string; sides: Sides }[] => [
  ...BUILT_IN.filter(({ id }) => !kits.some((kit) => kit.id === id)),
  ...kits,
];

/** A piece whose file is missing is left out. If the rest make no kit, a built-in one stands in. */
function loadedKit({ id, files, sides, fitBy }: SavedKit, art: Art): Kit {
  const present = new Map(
    [...art.files].filter(([path]) => files.includes(path)).sort(([one], [other]) => (one < other ? -1 : 1)),
  );
  try {
    if (present.size === 0) throw new InputError(id, '', 'none of its files can be read.');
    const { kit } = kitOfFiles(id, present);
    if (kit.sides !== sides)
      throw new InputError(id, '', `its pieces have ${kit.sides} sides, and not ${sides}. Import it again.`);
    return { ...kit, fitBy };
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return { ...(sides === 4 ? town() : highlands()), id, fault: error.message };
  }
}

/** With the weights that it came with. */
export function findKit(kits: Project['kits'], id: string, art = NO_ART): Kit | undefined {
  const saved = kits.find((kit) => kit.id === id);
  if (saved) return saved.files.length > 0 ? loadedKit(saved, art) : unpackKit(saved);
  const kit = modelled.get(id) ?? BUILT_IN.find((each) => each.id === id)?.model();
  if (kit) modelled.set(id, kit);
  return kit;
}

/** The kit, with the weights and the demands that the designer has given it. */
export function asSetIn({ kitWeights, kitDemands }: Pick<Project, (typeof KIT_SETTINGS)[number]>, kit: Kit): Kit {
  const { connected, counts = {} } = kitDemands?.[kit.id] ?? {};
  const [weightOf, boundsOf] = [new Map(Object.entries(kitWeights?.[kit.id] ?? {})), new Map(Object.entries(counts))];
  const pieces = kit.pieces.map((piece) => {
    const { least, most } = boundsOf.get(piece.name) ?? {};
    return { ...piece, weight: weightOf.get(piece.name) ?? piece.weight, least, most };
  });
  return { ...kit, connected, pieces };
}
