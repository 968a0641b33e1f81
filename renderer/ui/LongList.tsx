import { useCallback, useDeferredValue, useState, type ReactElement } from 'react';
import { useSelectionStore } from '../store/selectionStore';

const PAGE_ROWS = 40;

function Page({ rows, isFirst }: { rows: readonly ReactElement[]; isFirst: boolean }): ReactElement {
  const [isInSight, setInSight] = useState(isFirst);
  // The one selected row scrolls itself into sight, so it must exist.
  const holdsSelection = useDeferredValue(
    useSelectionStore(({ selected }) => selected.size === 1 && rows.some(({ key }) => selected.has(key ?? ''))),
  );
  const watch = useCallback((page: HTMLDivElement) => {
    const observer = new IntersectionObserver((entries) => setInSight(entries[entries.length - 1].isIntersecting), {
      root: page.closest('.scroll'),
      rootMargin: '200px',
    });
    observer.observe(page);
    return () => observer.disconnect();
  }, []);
  return (
    <div ref={watch} style={{ height: `calc(${rows.length} * var(--row))` }}>
      {(isInSight || holdsSelection) && rows}
    </div>
  );
}

/** Rows of one height, keyed by their elements. Of very many, only those near the part that shows are in the document. */
export function LongList({ rows }: { rows: readonly ReactElement[] }): readonly ReactElement[] {
  if (rows.length <= 2 * PAGE_ROWS) return rows;
  return Array.from({ length: Math.ceil(rows.length / PAGE_ROWS) }, (_, page) => (
    <Page key={page} rows={rows.slice(page * PAGE_ROWS, (page + 1) * PAGE_ROWS)} isFirst={page === 0} />
  ));
}
