import type { ReactElement } from 'react';
import { arcKm, latitudeDegOf, longitudeDegOf, vectorAt, type Path } from '../../../shared/geometry';
import { nameOf } from '../../../shared/graph';
import { lengthKmOf, type PlanetPicture } from '../../../shared/planet';
import { ELEMENT, type GlobeColumn, type Tints } from '../../../shared/vocabulary';
import { tint } from '../../elements/appearance';
import { titleCase } from '../../elements/names';
import { SPRITE_SIZE } from './look/sprites';
import type { Legend } from './overlays/overlay';
import type { ShownGlobe } from './ShownGlobe';
import { windReadingOf } from './windReading';

type Row = readonly [name: string, value: string | false | undefined];

const figure = (value: number): string => (Math.round(value) || 0).toLocaleString('en');
const degrees = (value: number, signs: string): string => `${Math.abs(value).toFixed(1)}° ${signs[Number(value < 0)]}`;

const Rows = ({ rows }: { rows: readonly Row[] }): ReactElement => (
  <dl>
    {rows.map(
      ([name, value], at) =>
        value && (
          <div key={at}>
            <dt>{name}</dt>
            <dd>{value}</dd>
          </div>
        ),
    )}
  </dl>
);

function Ramp({ tints }: { tints: Tints }): ReactElement {
  const [least, most] = [tints[0][0], tints[tints.length - 1][0]];
  const stops = tints.map(([value, color]) => `${color} ${(100 * (value - least)) / (most - least)}%`);
  return (
    <div className="ramp" style={{ backgroundImage: `linear-gradient(to right, ${stops.join()})` }}>
      {[least, (least + most) / 2, most].map((value) => (
        <span key={value}>{figure(value)}</span>
      ))}
    </div>
  );
}

export function LegendCard({ legend }: { legend: Legend | undefined }): ReactElement | null {
  if (!legend) return null;
  return (
    <figure className="planet-card planet-legend" aria-label="Legend">
      <figcaption>{legend.title}</figcaption>
      {legend.ramp && <Ramp tints={legend.ramp} />}
      {legend.keys?.map(({ label, color, isLine, sprite }, at) => (
        <span key={at} className="key" style={color ? tint(color) : undefined} data-line={isLine}>
          {sprite && (
            <svg viewBox={`0 0 ${SPRITE_SIZE} ${SPRITE_SIZE}`}>
              {sprite.map(([fill, path]) => (
                <path key={path} d={path} fill={fill} />
              ))}
            </svg>
          )}
          {label}
        </span>
      ))}
    </figure>
  );
}

export function TileCard({ globe, tile }: { globe: ShownGlobe; tile: number }): ReactElement {
  const { sites, columns, owner } = globe.planet;
  const place = vectorAt(sites, tile);
  const number = (name: GlobeColumn): number | undefined => columns[name]?.values[tile];
  const reading = (name: GlobeColumn, unit: string, least = 0): string | false =>
    Math.abs(number(name) ?? NaN) >= least && `${figure(number(name) ?? 0)} ${unit}`;
  const word = (name: GlobeColumn): string | false => {
    const text = columns[name]?.names?.[number(name) ?? 0] ?? 'none';
    return text !== 'none' && titleCase(text);
  };
  const [east, north = 0] = [number('windEast'), number('windNorth')];
  return (
    <aside className="planet-card tile-card" aria-label="Tile">
      <h3>
        {word('biome') || 'Tile'}
        <span>{`${degrees(latitudeDegOf(place), 'NS')}, ${degrees(longitudeDegOf(place), 'EW')}`}</span>
      </h3>
      <Rows
        rows={[
          ['Height', reading('elevation', 'm')],
          ['Heat', reading('temperature', '°C')],
          ['Rain', reading('rainfall', 'mm')],
          ['Wind', east !== undefined && windReadingOf(east, north)],
          ['River', !word('water') && reading('flow', 'km³ a year', 10)],
          ['Closing', (number('stress') ?? 0) > 0 && reading('stress', 'mm a year', 1)],
          ['Parting', (number('stress') ?? 0) < 0 && `${figure(-(number('stress') ?? 0))} mm a year`],
          ['Crust', word('crust')],
          ['Resource', word('resource')],
          ...globe.ancestry(owner[tile]).map((each): Row => [titleCase(ELEMENT.role(each) ?? each.type), nameOf(each)]),
        ]}
      />
    </aside>
  );
}

interface JourneyProps {
  planet: PlanetPicture;
  endCount: number;
  journey: Path | undefined;
}

export function JourneyCard({ planet, endCount, journey }: JourneyProps): ReactElement {
  const tiles = journey?.nodes ?? [];
  const [start, end] = [tiles[0], tiles[tiles.length - 1]].map((tile) => vectorAt(planet.sites, tile));
  const afloatKm = tiles.reduce(
    (sum, tile, at) =>
      sum + (at > 0 && planet.columns.water?.values[tile] ? lengthKmOf(planet, [tiles[at - 1], tile]) : 0),
    0,
  );
  return (
    <aside className="planet-card journey-card" aria-label="Journey">
      {journey ? (
        <Rows
          rows={[
            ['Easiest way', `${figure(lengthKmOf(planet, tiles))} km`],
            ['By water', `${figure(afloatKm)} km`],
            ['Straight', `${figure(arcKm(start, end))} km`],
            ['Effort', `${figure(journey.cost)} easy km`],
          ]}
        />
      ) : (
        `Click where the journey ${endCount === 0 ? 'starts' : 'ends'}.`
      )}
    </aside>
  );
}
