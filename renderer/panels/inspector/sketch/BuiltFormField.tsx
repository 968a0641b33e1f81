import type { ReactElement } from 'react';
import { FORM_MARKS } from '../../../../shared/drawing';
import { storeysOfSketch } from '../../../../shared/flow';
import { changeFields, reverseRoutes, together, type Edit, type Route } from '../../../../shared/project';
import { counted } from '../../../../shared/text';
import { LINK_KINDS, type BUILT_FORMS } from '../../../../shared/vocabulary';
import { titleCase } from '../../../elements/names';
import { useFlowStore } from '../../../store/growthStore';
import { commit } from '../../../store/projectStore';
import { MIXED, Select, type Option } from '../../../ui/controls';
import { Field } from '../../../ui/Section';
import { actionOn, sharedValue } from '../fields';

/** A route's form, its link and its direction, as the one choice that they are to a designer. */
type Way = Pick<Route, 'form' | 'link'> & { oneWay?: boolean };

const waysIn = (group: string, ways: [label: string, way: Way][]): Option<Way>[] =>
  ways.map(([label, value]) => ({ label, value, group }));
const formed = (form: (typeof BUILT_FORMS)[number]): [string, Way] => [FORM_MARKS[form].name, { form }];

const WAYS: Option<Way>[] = [
  { label: 'Automatic', value: {} },
  ...waysIn('On one storey', [
    ['Door', { form: 'door', oneWay: false }],
    ['One-way door', { form: 'door', oneWay: true }],
    ...(['arch', 'corridor', 'bridge', 'tunnel'] as const).map(formed),
  ]),
  ...waysIn('Between storeys', [
    ...(['stairs', 'spiral', 'ramp'] as const).map(formed),
    ['Drop (one-way)', { form: 'drop', oneWay: true }],
  ]),
  ...waysIn(
    'Not walked',
    LINK_KINDS.map((link) => [titleCase(link), { link }]),
  ),
];

const wayOf = ({ form, link, oneWay }: Route): Way | undefined =>
  WAYS.find(({ value }) =>
    link ? value.link === link : !value.link && value.form === form && (value.oneWay ?? oneWay) === oneWay,
  )?.value;

/** Of routes with an end in rooms, caves or streets. */
export function BuiltFormField({ routes }: { routes: readonly Route[] }): ReactElement {
  const storeys = useFlowStore(({ whole }) => storeysOfSketch(whole));
  const riseOn = ({ from, to }: Route): number => (storeys.get(to) ?? 0) - (storeys.get(from) ?? 0);
  const rise = sharedValue(routes.map(riseOn));
  const way = sharedValue(routes.map(wayOf));
  function editFor({ form, link, oneWay }: Way): Edit {
    // Nobody falls upward.
    const climbing = routes.filter((route) => form === 'drop' && riseOn(route) > 0);
    return together(
      // A route that was one-way for the sake of its old form is so no longer.
      ...routes.map((route) =>
        changeFields('routes', [route.id], { form, link, oneWay: oneWay ?? (route.oneWay && !wayOf(route)?.oneWay) }),
      ),
      reverseRoutes(climbing.map(({ id }) => id)),
    );
  }
  return (
    <>
      <Field name="Form">
        <Select
          label="Form"
          value={way ?? MIXED}
          options={WAYS}
          placeholder={way === undefined ? titleCase(routes[0].form ?? '') : undefined}
          onChange={(chosen) => commit(actionOn('Form'), editFor(chosen))}
        />
      </Field>
      {rise !== MIXED && rise !== 0 && (
        <Field name="Leads">
          <span className="reading">{`${rise > 0 ? 'Up' : 'Down'} ${counted(Math.abs(rise), 'storey')}`}</span>
        </Field>
      )}
    </>
  );
}
