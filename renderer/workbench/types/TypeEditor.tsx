import { Plus, RotateCcw, Trash2 } from 'lucide-react';
import { Tabs } from 'radix-ui';
import { useMemo, useState, type ReactElement } from 'react';
import { lossesOfTypes } from '../../../shared/grammar';
import {
  newType,
  presetsOf,
  removeTypes,
  resetTypes,
  saveType,
  SWATCH_COLORS,
  TYPE_LIMITS,
} from '../../../shared/project';
import { TypeTree } from '../../../shared/tiles';
import { commitDeletion } from '../../elements/commitDeletion';
import { commit, currentProject, useProjectStore } from '../../store/projectStore';
import { SURFACE_TRAITS } from '../../surfaces/surfaceTraits';
import { IconButton } from '../../ui/controls';
import { Section } from '../../ui/Section';
import { WorkbenchBar } from '../WorkbenchBar';
import { AdjacencyTable } from './AdjacencyTable';
import { TypeFields } from './TypeFields';
import './types.css';

export default function TypeEditor(): ReactElement {
  const project = useProjectStore((state) => state.project);
  const { surface, planet, tileTypes } = project;
  const tree = useMemo(() => new TypeTree({ surface, planet, tileTypes }), [surface, planet, tileTypes]);
  const [chosenId, choose] = useState('forest');
  const chosen = Math.max(0, tree.indexOf(chosenId));
  const type = tree.types[chosen];
  const groundOf = (at: number): string =>
    tree.looks[at].color ?? SURFACE_TRAITS[surface].colorOfBiome(project, tree.biomeOf(at));
  // The ground of water is its bed, which is not what it is known by.
  const isWater = (at: number): boolean => tree.types[tree.biomeOf(at)].id === 'water';
  const colorOf = (at: number): string => (isWater(at) ? SWATCH_COLORS.blue : (tree.looks[at].foliage ?? groundOf(at)));
  const [leaves] = presetsOf(project, 'themes').get(project.theme).species.trees[0].tints;
  const colors = { color: groundOf(chosen), foliage: tree.looks[chosen].foliage ?? leaves };

  function addChild(): void {
    const child = newType(type.id, tileTypes);
    commit('Add a type', saveType(child));
    choose(child.id);
  }

  function deleteChosen(): void {
    const gone = [chosen, ...tree.inOrder(chosen)].map((at) => tree.types[at]);
    commitDeletion(tree.nameOf(chosen), removeTypes(gone.map(({ id }) => id)), lossesOfTypes(currentProject(), gone));
  }

  const tools = (
    <>
      <IconButton
        icon={Plus}
        label="Add a kind of this"
        disabled={tree.childrenOf(chosen).length >= TYPE_LIMITS.children}
        onClick={addChild}
      />
      {type.parent !== undefined && <IconButton icon={Trash2} label="Delete the type" onClick={deleteChosen} />}
    </>
  );
  return (
    <Tabs.Root className="pane" defaultValue="tree">
      <WorkbenchBar>
        <Tabs.List className="tabs" aria-label="Tile types">
          <Tabs.Trigger value="tree">Tile types</Tabs.Trigger>
          <Tabs.Trigger value="table">Neighbours</Tabs.Trigger>
        </Tabs.List>
        {tileTypes && (
          <IconButton
            icon={RotateCcw}
            label="Reset to built-in"
            onClick={() => commit('Reset tile types', resetTypes)}
          />
        )}
      </WorkbenchBar>
      <Tabs.Content value="tree" className="type-editor" tabIndex={-1}>
        <div className="scroll">
          {tree.inOrder().map((at) => (
            <button
              key={at}
              className="row"
              aria-current={at === chosen}
              style={{ paddingLeft: 16 * tree.lines[at].length - 8 }}
              onClick={() => choose(tree.types[at].id)}
            >
              <i style={{ background: colorOf(at) }} />
              <span className="ellipsis">{tree.nameOf(at)}</span>
              {tree.types[at].small && <span className="note">small</span>}
            </button>
          ))}
        </div>
        <div key={type.id} className="scroll">
          <Section title={tree.nameOf(chosen)} aside={tools}>
            <TypeFields type={type} surface={surface} colors={colors} groundName={isWater(chosen) ? 'Bed' : 'Ground'} />
          </Section>
        </div>
      </Tabs.Content>
      <Tabs.Content value="table" className="type-editor" tabIndex={-1}>
        <AdjacencyTable tree={tree} colorOf={colorOf} />
      </Tabs.Content>
    </Tabs.Root>
  );
}
