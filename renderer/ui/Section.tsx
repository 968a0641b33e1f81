import type { ReactElement, ReactNode, Ref } from 'react';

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

export function Field({ name, hint, children }: { name: string; hint?: string; children: ReactNode }): ReactElement {
  return (
    <div className="field" title={hint}>
      <span className="ellipsis">{name}</span>
      <div>{children}</div>
    </div>
  );
}
