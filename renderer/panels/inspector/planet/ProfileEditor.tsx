import { RotateCcw, Trash2 } from 'lucide-react';
import { useRef, useState, type MouseEvent, type ReactElement } from 'react';
import { clamp, Curve, lerp, roundTo, type Point } from '../../../../shared/geometry';
import { changePlanet, LIMITS, type Edit, type Planet } from '../../../../shared/project';
import { PROFILE_NAMES, PROFILES, type ProfileName } from '../../../../shared/vocabulary';
import { commit } from '../../../store/projectStore';
import { IconButton, Select } from '../../../ui/controls';
import { dragEdit } from '../../../ui/dragEdit';
import { Field, FoldedSection } from '../../../ui/Section';
import { NumberField } from '../fields';

type ProfilePoint = [km: number, metres: number];
type Range = { least: number; most: number };

const CHART = { width: 200, height: 112 };
const SAMPLES = 100;
const OPTIONS = PROFILE_NAMES.map((value) => ({ value, label: PROFILES[value].label }));

/** It leaves room around the built-in curve, and stays put while a point is dragged within it. */
function axisOf(builtIn: readonly number[], current: readonly number[], limits: Range): Range {
  const [least, most] = [Math.min(0, ...builtIn), Math.max(0, ...builtIn)];
  const room = (most - least) / 4;
  return {
    least: Math.max(limits.least, Math.min(roundTo(least - room, 100), ...current)),
    most: Math.min(limits.most, Math.max(roundTo(most + room, 100), ...current)),
  };
}

export function ProfileEditor({ profiles }: Pick<Planet, 'profiles'>): ReactElement {
  const [name, setName] = useState<ProfileName>('range');
  const [wantedAt, pick] = useState(1);
  const chart = useRef<SVGSVGElement>(null);
  const [points, builtIn] = [profiles[name], PROFILES[name].points];
  const picked = Math.min(wantedAt, points.length - 1);
  const [across, up] = [LIMITS.profileKm, LIMITS.profileM].map((limits, axis) =>
    axisOf(
      builtIn.map((point) => point[axis]),
      points.map((point) => point[axis]),
      limits,
    ),
  );
  const xOf = (km: number): number => (CHART.width * (km - across.least)) / (across.most - across.least);
  const yOf = (metres: number): number => (CHART.height * (up.most - metres)) / (up.most - up.least);
  const curve = new Curve(points);
  const line = Array.from({ length: SAMPLES + 1 }, (_, at) => lerp(across.least, across.most, at / SAMPLES))
    .map((km) => `${xOf(km).toFixed(1)} ${yOf(curve.at(km)).toFixed(1)}`)
    .join('L');

  const reshape = (changed: ProfilePoint[]): Edit => changePlanet({ profiles: { ...profiles, [name]: changed } });

  function pointUnder({ x, y }: Point): ProfilePoint {
    const { left, top, width, height } = chart.current?.getBoundingClientRect() ?? new DOMRect();
    const along = ({ least, most }: Range, share: number): number =>
      clamp(roundTo(lerp(least, most, share), 10), least, most);
    return [along(across, (x - left) / width), along(up, 1 - (y - top) / height)];
  }

  function addPoint(click: MouseEvent): void {
    const point = pointUnder({ x: click.clientX, y: click.clientY });
    const changed = [...points, point].sort((one, other) => one[0] - other[0]);
    commit('Add a point', reshape(changed));
    pick(changed.indexOf(point));
  }

  const isBuiltIn = JSON.stringify(points) === JSON.stringify(builtIn);
  return (
    <FoldedSection
      isInUse={!isBuiltIn}
      title="Height profiles"
      aside={
        <IconButton
          icon={RotateCcw}
          label="Restore this profile"
          disabled={isBuiltIn}
          onClick={() => commit('Restore profile', reshape(builtIn))}
        />
      }
    >
      <Field name="Profile">
        <Select label="Profile" value={name} options={OPTIONS} onChange={setName} />
      </Field>
      <svg
        ref={chart}
        className="profile-chart"
        viewBox={`0 0 ${CHART.width} ${CHART.height}`}
        onDoubleClick={addPoint}
      >
        <path className="rock" d={`M0 ${CHART.height}L${line}V${CHART.height}Z`} />
        <path className="axes" d={`M0 ${yOf(0)}H${CHART.width}M${xOf(0)} 0V${CHART.height}`} />
        <path className="curve" d={`M${line}`} />
        <text x={CHART.width - 4} y={11}>{`${up.most} m`}</text>
        <text x={CHART.width - 4} y={CHART.height - 4}>{`${across.most} km`}</text>
        {points.map(([km, metres], at) => (
          <circle
            key={at}
            cx={xOf(km)}
            cy={yOf(metres)}
            r={4}
            data-picked={at === picked}
            onDoubleClick={(click) => click.stopPropagation()}
            onPointerDown={(press) => {
              pick(at);
              dragEdit(press, 'Shape profile', (pointer) => reshape(points.with(at, pointUnder(pointer))));
            }}
          />
        ))}
      </svg>
      <p className="explanation">
        Height by distance {PROFILES[name].measured}. Drag a point, or double-click to add one.
      </p>
      <Field name="Point">
        <Select
          label="Point"
          value={picked}
          options={points.map((_, value) => ({ value, label: `${value + 1} of ${points.length}` }))}
          onChange={pick}
        />
        <IconButton
          icon={Trash2}
          label="Remove this point"
          disabled={points.length <= 2}
          onClick={() => commit('Remove a point', reshape(points.toSpliced(picked, 1)))}
        />
      </Field>
      <NumberField
        name="Distance"
        unit="km"
        value={points[picked][0]}
        range={LIMITS.profileKm}
        editFor={(km) => reshape(points.with(picked, [km, points[picked][1]]))}
      />
      <NumberField
        name="Height"
        unit="m"
        value={points[picked][1]}
        range={LIMITS.profileM}
        editFor={(metres) => reshape(points.with(picked, [points[picked][0], metres]))}
      />
    </FoldedSection>
  );
}
