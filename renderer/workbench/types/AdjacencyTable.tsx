import { X } from 'lucide-react';
import type { ReactElement } from 'react';
import { keepApart } from '../../../shared/project';
import type { TypeTree } from '../../../shared/tiles';
import { commit } from '../../store/projectStore';

interface AdjacencyTableProps {
  tree: TypeTree;
  colorOf: (type: number) => string;
}

/** Every pair of types, once. A pair that their ancestors keep apart is shown faintly. */
export function AdjacencyTable({ tree, colorOf }: AdjacencyTableProps): ReactElement {
  const order = tree.inOrder();
  return (
    <div className="scroll">
      <p className="explanation">Cross out a pair to keep the two from touching, along with whatever they become.</p>
      <table className="adjacency">
        <tbody>
          {order.map((one, row) => (
            <tr key={one}>
              {order.slice(0, row).map((other) => {
                const isListed = tree.areListedApart(one, other);
                const isKin = tree.lines[one].includes(other);
                const label = `Keep ${tree.nameOf(one)} from ${tree.nameOf(other)}`;
                return (
                  <td key={other}>
                    {!isKin && (
                      <button
                        aria-label={label}
                        title={label}
                        aria-pressed={isListed}
                        onClick={() =>
                          commit('Change neighbours', keepApart(tree.types[one], tree.types[other], !isListed))
                        }
                      >
                        {(isListed || tree.areApart(one, other)) && <X />}
                      </button>
                    )}
                  </td>
                );
              })}
              <th scope="row" colSpan={order.length - row + 6} data-biome={one < tree.biomeCount}>
                <i style={{ background: colorOf(one) }} />
                {tree.nameOf(one)}
              </th>
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
