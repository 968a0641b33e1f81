import type { ReactElement } from 'react';
import { kindOf } from '../../../shared/graph';
import { useDescriptions } from '../../elements/useDescriptions';
import { ElementRow } from '../../ui/ElementRow';
import { Section } from '../../ui/Section';

export function ElementList({ title, elements }: { title: string; elements: readonly string[] }): ReactElement | null {
  const descriptions = useDescriptions();
  const rows = elements.flatMap((element) => {
    const description = descriptions.get(element);
    return description
      ? [<ElementRow key={element} element={element} {...description} note={description.note ?? kindOf(element)} />]
      : [];
  });
  return rows.length > 0 ? <Section title={title}>{rows}</Section> : null;
}
