import type { ReactElement } from 'react';
import { usualIntensityOf } from '../../../../shared/analysis';
import { elementId } from '../../../../shared/graph';
import {
  chooseAttribute,
  chosenAttribute,
  LIMITS,
  nameOfRecord,
  rangesIn,
  spaceOfZone,
  together,
  type Route,
} from '../../../../shared/project';
import { corridorRegionOf, LAND_FORMS, LINK_KINDS, ROUTE_STYLES } from '../../../../shared/vocabulary';
import { useLandAnswer } from '../../../analysis/useLandAnswer';
import { elementsById } from '../../../elements/names';
import { useProjectStore } from '../../../store/projectStore';
import { useWorldStore } from '../../../store/worldStore';
import { useSurface } from '../../../surfaces/currentSurface';
import { CommandButton } from '../../../ui/CommandButton';
import { MIXED } from '../../../ui/controls';
import { Field, FoldedSection, Section } from '../../../ui/Section';
import { measureTravel } from '../../../worker/worldClient';
import {
  automatic,
  binderOf,
  ChoiceField,
  NumberField,
  optionsOf,
  orNone,
  sharedValue,
  SwitchField,
  TextField,
  titleOf,
} from '../fields';
import { ObstacleField } from './abilityFields';
import { AnnotationFields } from './AnnotationFields';
import { BuiltFormField } from './BuiltFormField';
import { EdgeFields } from './EdgeFields';
import { RequirementField } from './itemFields';
import { DoorFields } from './outlineFields';
import { PaceFields, TeamField } from './playFields';

const DIRECTIONS = [
  { value: false, label: 'Two-way' },
  { value: true, label: 'One-way' },
];

function useNameOfEnd(routes: readonly Route[], end: 'from' | 'to'): string | undefined {
  const id = sharedValue(routes.map((route) => route[end]));
  const bubble = useProjectStore(({ project }) => project.bubbles.find((each) => each.id === id));
  return bubble && nameOfRecord(bubble);
}

const askNothing = (): Promise<undefined> => Promise.resolve(undefined);

function useUsualIntensity(routes: readonly Route[], isBack: boolean): number | typeof MIXED {
  const project = useProjectStore((state) => state.project);
  const isChallenge = routes.some(({ style, styleBack }) => style === 'challenge' || styleBack === 'challenge');
  const legs = useLandAnswer(isChallenge ? measureTravel : askNothing)?.legs;
  return sharedValue(routes.map((route) => usualIntensityOf(project, route, isBack, legs)));
}

/** Challenges on the land leave a line to walk, unless this is set. */
function JumpsField({ routes }: { routes: readonly Route[] }): ReactElement | null {
  const graph = useWorldStore(({ frame }) => frame?.graph);
  const slots = routes
    .filter(({ style }) => style === 'challenge')
    .map(({ id }) => ({ target: corridorRegionOf(`way:${id}`), stage: 'regions', attribute: 'jumps' }))
    .filter(({ target }) => graph && elementsById(graph).has(target));
  const value = useProjectStore(({ project }) =>
    sharedValue(slots.map((slot) => chosenAttribute(project, slot) === true)),
  );
  if (slots.length === 0) return null;
  return (
    <SwitchField
      name="Jumps"
      hint="Stepping stones with no way round them"
      value={value}
      editFor={(isOn) => together(...slots.map((slot) => chooseAttribute(slot, isOn || undefined)))}
    />
  );
}

const differsComingBack = ({ labelBack, styleBack, requiresBack, intensityBack, durationBack }: Route): boolean =>
  Boolean(labelBack) || (styleBack ?? requiresBack ?? intensityBack ?? durationBack) !== undefined;

function WayBack({ routes }: { routes: readonly Route[] }): ReactElement {
  const bind = binderOf('routes', routes);
  const from = useNameOfEnd(routes, 'from');
  const usualIntensity = useUsualIntensity(routes, true);
  const requiresBack = bind('requiresBack');
  const requires = sharedValue(routes.map((route) => route.requiresBack ?? route.requires));
  const isOwn = routes.some((route) => route.requiresBack !== undefined);
  return (
    <FoldedSection
      name="Way back"
      isInUse={routes.some(differsComingBack)}
      title={from ? `Back to ${from}` : 'Way back'}
    >
      <TextField name="Label" label="Label back" {...bind('labelBack')} />
      <ChoiceField
        name="Style"
        label="Style back"
        options={orNone('As the way there', optionsOf(ROUTE_STYLES))}
        {...bind('styleBack')}
      />
      <ChoiceField
        name="Lock"
        label="Lock back"
        options={[
          { value: undefined, label: 'As the way there' },
          { value: '', label: 'Its own' },
        ]}
        value={sharedValue(routes.map((route) => (route.requiresBack === undefined ? undefined : '')))}
        editFor={requiresBack.editFor}
      />
      {isOwn && (
        <RequirementField name="Requires" label="Requires back" value={requires} editFor={requiresBack.editFor} />
      )}
      <PaceFields
        suffix=" back"
        intensity={bind('intensityBack')}
        duration={bind('durationBack')}
        usualIntensity={usualIntensity}
      />
    </FoldedSection>
  );
}

export function RouteFields({ routes }: { routes: readonly Route[] }): ReactElement {
  const bind = binderOf('routes', routes);
  const to = useNameOfEnd(routes, 'to');
  const usualIntensity = useUsualIntensity(routes, false);
  const twoWay = routes.filter(({ oneWay }) => !oneWay);
  const { isWalked } = useSurface();
  const link = bind('link');
  const project = useProjectStore((state) => state.project);
  const zones = new Map(project.bubbles.map(({ id, zone }) => [id, zone]));
  const spaces = routes.map((route) => [route.from, route.to].map((end) => spaceOfZone(project, zones.get(end))));
  const builtCount = spaces.filter((ends) => ends.some((space) => space !== 'land')).length;
  const isBuilt = builtCount === routes.length;
  const waypointCount = routes.reduce((count, { waypoints }) => count + waypoints.length, 0);
  return (
    <>
      <Section title={titleOf(routes, 'Route')} aside={<CommandButton id="route.reverse" />}>
        <ChoiceField name="Direction" options={DIRECTIONS} {...bind('oneWay')} />
        {isBuilt ? (
          <BuiltFormField routes={routes} />
        ) : (
          <ChoiceField
            name="Travel"
            hint="A link has two marked ends and no corridor"
            options={orNone('On foot', optionsOf(LINK_KINDS))}
            {...link}
          />
        )}
        {isWalked && (link.value === undefined || link.value === MIXED) && (
          <>
            {builtCount === 0 && (
              <ChoiceField name="Form" options={orNone('Automatic', optionsOf(LAND_FORMS))} {...bind('form')} />
            )}
            <ObstacleField routes={routes} />
            <NumberField
              name="Width"
              unit="m"
              range={rangesIn(...spaces.flat()).routeWidthM}
              {...automatic(bind('width'))}
            />
            {builtCount === 0 && (
              <NumberField
                name="Gate at"
                hint="How far along the route its gate, its drop or its threshold stands"
                unit="%"
                range={LIMITS.gatePercent}
                {...automatic(bind('gate'))}
              />
            )}
          </>
        )}
        <TeamField {...bind('team')} />
        <SwitchField
          name="Secret"
          value={sharedValue(routes.map(({ secret = false }) => secret))}
          editFor={(isSecret) => bind('secret').editFor(isSecret || undefined)}
        />
        {waypointCount > 0 && (
          <Field name="Waypoints">
            <span className="reading">{waypointCount}</span>
            <CommandButton id="route.straighten" text="Straighten" />
          </Field>
        )}
      </Section>
      {isWalked && routes.length === 1 && !routes[0].link && <DoorFields route={routes[0]} />}
      <Section title={to ? `To ${to}` : 'Way there'}>
        <TextField name="Label" {...bind('label')} />
        <ChoiceField name="Style" options={optionsOf(ROUTE_STYLES)} {...bind('style')} />
        <JumpsField routes={routes} />
        <RequirementField name="Requires" {...bind('requires')} />
        <PaceFields intensity={bind('intensity')} duration={bind('duration')} usualIntensity={usualIntensity} />
      </Section>
      {twoWay.length > 0 && <WayBack routes={twoWay} />}
      <EdgeFields selected={new Set(routes.map(({ id }) => elementId('route', id)))} />
      <AnnotationFields list="routes" elements={routes} />
    </>
  );
}
