import type { ReactElement } from 'react';
import { kindOf } from '../../../shared/graph';
import { useDescriptions } from '../../elements/useDescriptions';
import { ElementRow } from '../../ui/ElementRow';
import { FoldedSection, Section } from '../../ui/Section';

interface ElementListProps {
  title: string;
  elements: readonly string[];
  isFolded?: boolean;
}

export function ElementList({ title, elements, isFolded }: ElementListProps): ReactElement | null {
  const descriptions = useDescriptions();
  const rows = elements.flatMap((element) => {
    const description = descriptions.get(element);
    return description
      ? [<ElementRow key={element} element={element} {...description} note={description.note ?? kindOf(element)} />]
      : [];
  });
  const Frame = isFolded ? FoldedSection : Section;
  return rows.length > 0 ? <Frame title={title}>{rows}</Frame> : null;
}
