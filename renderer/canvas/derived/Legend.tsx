import type { ReactElement } from 'react';
import { colorOf } from '../../../shared/library/colors';
import { BORDER_FORMS } from '../../../shared/project/vocabulary';
import { tint } from '../../elements/appearance';
import { titleCase } from '../../elements/names';
import type { DerivedView } from './derivedElements';

const BOUNDARY_KINDS = ['convergent', 'divergent', 'transform'];

const line = (kind: string): ReactElement => (
  <span key={kind}>
    <svg className="derived-edge" data-kind={kind}>
      <path className="line" d="M0 3H16" />
    </svg>
    {titleCase(kind)}
  </span>
);

const barrier = (form: string): ReactElement => (
  <span key={form} className="derived-node" data-class="barrier">
    <span className="dot" style={tint(colorOf({ id: form, type: 'region', attributes: { form } }))} />
    {titleCase(form)}
  </span>
);

export function Legend({ view }: { view: DerivedView }): ReactElement {
  return (
    <div className="legend">
      {view === 'plates' ? BOUNDARY_KINDS.map(line) : [line('open'), ...BORDER_FORMS.map(barrier)]}
    </div>
  );
}
