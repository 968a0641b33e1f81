import { fingerprint } from '../../cache/fingerprint';
import { zonesAround } from '../../flow/storeys';
import { radians } from '../../geometry/maths';
import { linearOf } from '../../geometry/rgb';
import { elementId } from '../../graph/elementId';
import { append } from '../../graph/grouped';
import { SCENE } from '../../layers/scene';
import { ART, GRAPH, optional, projectFields } from '../../pipeline/inputs';
import { defineOperator } from '../../pipeline/operator';
import { projectPresets } from '../../pipeline/projectPresets';
import { colorOfItem } from '../../project/colors';
import { masonryIn } from '../../project/presets/themes';
import type { Problem } from '../../project/problem';
import { MODELS } from '../../project/records/fields';
import { isGateRecord, takesGeneratedPlace, type PlacedObject } from '../../project/records/placedSchema';
import { itemsNamedIn } from '../../project/requirement';
import type { Project } from '../../project/schema';
import { spaced } from '../../rewrite/authoring/wording';
import { markersOf } from '../../scene/markers';
import { MADE_NAMES } from '../../scene/models/made';
import type { GateSite, Scene } from '../../scene/scene';
import { thingsIn } from '../../scene/things';
import { counted, didYouMean, quote } from '../../text/wording';
import { ZONE } from '../../vocabulary/flowKinds';
import { Footholds } from '../Footholds';
import { gateProblems, type StandingGate } from '../gates/gateProblems';
import { partOfGate, shapeOfGate } from '../gates/gateShapes';
import { carriedTo, footholdOfGate, gateSitesOf } from '../gates/gateSites';
import { blockerOf, Blockers, clearedParts, generatedIn, markerClearOf, walkClearOf, WEEDINGS } from './giveWay';
import { heightProblems } from './heightProblems';
import {
  isKnownModel,
  partOfObject,
  shapeOfObject,
  SIZING_FIELDS,
  TINT_FIELDS,
  tintIn,
  type ObjectOrder,
} from '../objectShapes';
import { DELETIONS, standingProblems, TakenPlaces } from '../takenPlaces';

const unknownModel = ({ id, model }: PlacedObject, imported: readonly string[]): Problem => ({
  kind: 'unknown-name',
  severity: 'warning',
  message: `The object "${id}" is built as a box, since no model is called ${quote(model)}.${didYouMean(model, [...MODELS, ...MADE_NAMES, ...imported])}`,
  elements: [elementId('object', id)],
});

/** A door is marked in the colour of its key. */
function keyColorAt({ route }: GateSite, scene: Scene, project: Pick<Project, 'items'>): string {
  const { requires = '', requiresBack = '' } = markersOf(scene, 'threshold').find((each) => each.route === route) ?? {};
  return colorOfItem(project, itemsNamedIn(requires || requiresBack).at(0));
}

/** Stands each object exactly where it was put. What was generated gives way, and never the object. */
export const placeObjects = defineOperator({
  id: 'place-objects',
  reads: {
    graph: GRAPH,
    project: projectFields('objects', 'theme', 'items', ...SIZING_FIELDS),
    themes: projectPresets('themes', [...TINT_FIELDS]),
    art: ART,
    deletions: DELETIONS,
    weedings: WEEDINGS,
    level: optional({ scene: SCENE }),
  },
  writes: { scene: SCENE },
  *run({ graph, project, art, themes, deletions, weedings, level, memo, report }) {
    const { objects, player, metrics } = project;
    if (!level || objects.length + deletions.overrides.length + weedings.length === 0) return;
    const { scene } = level;
    const things = scene.parts.flatMap((part) => generatedIn(part, memo));
    const sites = new Map(gateSitesOf(things).map((site) => [site.element, site]));
    const generated = [
      ...things.filter(({ role }) => role !== 'gate'),
      ...[...sites.values()].map((site) => ({ role: 'gate' as const, owner: site.route, label: undefined, ...site })),
    ].map((thing) => ({ sort: `${thing.model} ${thing.storey}`, ...thing }));
    const taken = new TakenPlaces(generated, 'object', objects, deletions);
    taken.problems.forEach(report);

    const footholds = new Footholds(scene, player.wadeM, memo);
    // A key that was moved is no more once its bubble grants none, nor a gate once its route has no lock.
    const standing = objects.filter(
      (object) =>
        !(isGateRecord(object) || (object.model === 'key' && takesGeneratedPlace(object))) || taken.replacedBy(object),
    );
    const gates = new Map<GateSite, StandingGate[]>();
    const added = standing.map((record) => {
      const [replaced, own] = [taken.replacedBy(record), shapeOfObject(record, project, art)];
      const site = sites.get(replaced?.element ?? '');
      const object = site ? carriedTo(site, record) : record;
      const shape = site ? shapeOfGate(site, object, own) : own;
      const foothold = site ? footholdOfGate(site, object, footholds) : footholds.of(object);
      const title = `The ${shape.art?.name ?? spaced(shape.model)} "${object.id}"`;
      standingProblems(object, title, foothold, graph).forEach(report);
      const imported = project.models.map(({ id }) => id);
      if (!isKnownModel(object.model) && !imported.includes(object.model)) report(unknownModel(object, imported));
      const bubble = graph.node(elementId('bubble', object.bubble ?? ''));
      const theme = themes.get(...(bubble ? zonesAround(graph, bubble) : []).map(ZONE.theme), project.theme);
      const { x, y, z, storey } = foothold;
      const color =
        object.color ?? (site && shape.model === 'woodenDoor' ? keyColorAt(site, scene, project) : undefined);
      const tint = color ? linearOf(color) : tintIn(theme, shape.model);
      const order: ObjectOrder = {
        name: object.id,
        ...shape,
        storey,
        at: { x, y, z, turn: radians(object.turn), scale: object.scale, tint },
        use:
          replaced?.owner !== undefined && replaced.role !== 'entity'
            ? { role: replaced.role, id: replaced.owner }
            : { label: replaced?.label },
        isRooted: storey === undefined && object.lift === 0,
        riseM: metrics.riseM,
        masonry: masonryIn(theme),
      };
      if (!site && !foothold.fault) {
        const [thing, original] = [{ ...shape, ...order.at, storey }, replaced?.role === 'gate' ? undefined : replaced];
        heightProblems(object, title, thing, original, { footholds, scene, graph }).forEach(report);
      }
      const key = fingerprint(order, site);
      if (site) append(gates, site, { name: order.name, at: order.at, size: shape.size ?? site.size });
      return memo.recall('object', key, () => (site ? partOfGate(order, site, key) : partOfObject(order, key)));
    });
    for (const site of sites.values())
      if (taken.gone.has(site.element))
        gateProblems(site, gates.get(site) ?? [], { scene, graph, player }).forEach(report);

    const solids = added.flatMap(thingsIn).filter(({ role }) => role === 'prop' || role === 'chest');
    const blockers = new Blockers(solids.map(blockerOf));
    const kept = clearedParts(scene, { gone: taken.gone, blockers, weedings, symmetry: deletions.symmetry }, memo);
    const placed: Scene = {
      ...scene,
      parts: [...kept, ...added],
      markers: scene.markers.map((marker) => markerClearOf(blockers, footholds, marker)),
      walks: scene.walks?.map((walk) => walkClearOf(blockers, walk)),
    };
    yield { name: 'Place the objects', detail: counted(objects.length, 'object'), layers: { scene: placed } };
  },
});
