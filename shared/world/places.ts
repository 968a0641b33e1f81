import { elementId } from '../graph/elementId';
import { picked } from '../graph/values';
import { GLOBE, ROADS, TOWNS, type Globe } from '../planet/globe';
import { bearingOfRoad, settingAt } from '../planet/settingAt';
import { roadsAt } from '../project/layout/approach';
import { USUAL_SETTING, type Entrance } from '../project/levels';
import { nameOfRecord } from '../project/names';
import { SETTING_FIELDS, type LevelExit, type LevelSetting, type Project } from '../project/schema';
import { zoneAndAncestors } from '../project/zones';
import { World } from './world';

/** What a level takes from the bubble that opens into it. */

const tileOf = (planet: World, { bubble }: Entrance): number | undefined =>
  planet.layers.get(TOWNS)?.find(({ id }) => id === elementId('bubble', bubble.id))?.tile;

/** A planet's globe, unless its recipe has left out a stage that a setting needs. */
function globeOf(planet: World): Globe | undefined {
  const globe = planet.layers.get(GLOBE);
  return globe?.columns.temperature && globe.columns.water ? globe : undefined;
}

/** From the tile that it stands on, or from the flat level around it. The theme of its zone comes before either. */
export function settingOfPlace(around: World | Project, entrance: Entrance): LevelSetting {
  const { zones } = entrance.host;
  const themes = zoneAndAncestors(zones, entrance.bubble.zone).flatMap(
    (id) => zones.find((zone) => zone.id === id)?.theme ?? [],
  );
  const [globe, tile] = around instanceof World ? [globeOf(around), tileOf(around, entrance)] : [];
  const ofLevel = around instanceof World ? USUAL_SETTING : picked(around, SETTING_FIELDS);
  const setting = globe && tile !== undefined ? settingAt(globe, tile) : ofLevel;
  return { ...setting, theme: themes.at(0) ?? setting.theme };
}

/** On a planet, there is one for each road that leads away. Anywhere else there is one, back to the bubble. */
export function exitsAt(entrance: Entrance, planet: World | undefined): LevelExit[] {
  const back = { level: entrance.host.id, bubble: entrance.bubble.id };
  const [globe, tile] = planet ? [globeOf(planet), tileOf(planet, entrance)] : [];
  const exits = roadsAt(entrance).flatMap(({ route, to }): LevelExit[] => {
    const road = planet?.layers.get(ROADS)?.find((each) => each.route === elementId('route', route.id));
    if (!road || !globe || tile === undefined || route.secret || (route.oneWay && route.from === to.id)) return [];
    return [
      { ...back, route: route.id, label: `To ${nameOfRecord(to)}`, bearingDeg: bearingOfRoad(globe, tile, road) },
    ];
  });
  return exits.length > 0 ? exits : [{ ...back, label: `Back to ${nameOfRecord(entrance.bubble)}` }];
}
