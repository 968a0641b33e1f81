import { ChevronRight } from 'lucide-react';
import { useState, type ReactElement, type ReactNode, type Ref } from 'react';
import { useLayoutStore } from '../store/layoutStore';

interface SectionProps {
  title: string;
  /** Stands at the right of the title. */
  aside?: ReactNode;
  children?: ReactNode;
  ref?: Ref<HTMLElement>;
}

export function Section({ title, aside, children, ref }: SectionProps): ReactElement {
  return (
    <section ref={ref} className="section" aria-label={title}>
      <header>
        <h3 className="ellipsis">{title}</h3>
        {aside}
      </header>
      {children}
    </section>
  );
}

interface FoldedSectionProps extends Pick<SectionProps, 'title' | 'aside' | 'children'> {
  /** What the designer's choice is remembered by, where the title varies. */
  name?: string;
  /** It holds something that the designer has set, which must not be hidden from them. */
  isInUse?: boolean;
}

/** For what is seldom wanted. It shows only its title until it is pressed, and then stays open for every selection. */
export function FoldedSection({ title, name = title, isInUse, aside, children }: FoldedSectionProps): ReactElement {
  const isWanted = useLayoutStore(({ unfolded, unfoldsAll }) => unfolded[name] ?? unfoldsAll);
  const [isHeldOpen, holdOpen] = useState<boolean>();
  // Clearing its last value must not fold it under the pointer.
  if (isInUse && isHeldOpen === undefined) holdOpen(true);
  const isOpen = isHeldOpen || isWanted;
  function toggle(): void {
    holdOpen(false);
    useLayoutStore.setState(({ unfolded }) => ({ unfolded: { ...unfolded, [name]: !isOpen } }));
  }
  return (
    <section className="section" aria-label={title}>
      <header>
        <h3>
          <button className="unfolder" aria-expanded={isOpen} onClick={toggle}>
            <span className="ellipsis">{title}</span>
            <ChevronRight />
          </button>
        </h3>
        {aside}
      </header>
      {isOpen && children}
    </section>
  );
}

export function Field({ name, hint, children }: { name: string; hint?: string; children: ReactNode }): ReactElement {
  return (
    <div className="field" title={hint}>
      <span className="ellipsis">{name}</span>
      <div>{children}</div>
    </div>
  );
}
