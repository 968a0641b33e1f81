import { fingerprint } from '../cache/fingerprint';
import { zonesAround } from '../flow/storeys';
import { radians } from '../geometry/maths';
import { linearOf } from '../geometry/rgb';
import { elementId } from '../graph/elementId';
import { SCENE } from '../layers/scene';
import { ART, GRAPH, optional, projectFields } from '../pipeline/inputs';
import { defineOperator } from '../pipeline/operator';
import { projectPresets } from '../pipeline/projectPresets';
import { takesGeneratedPlace, type PlacedObject } from '../project/records/placedSchema';
import { MODELS } from '../project/records/fields';
import { masonryIn } from '../project/presets/themes';
import type { Problem } from '../project/problem';
import { spaced } from '../rewrite/authoring/wording';
import { MADE_NAMES } from '../scene/models/made';
import type { Scene } from '../scene/scene';
import { thingsIn } from '../scene/things';
import { counted, didYouMean, quote } from '../text/wording';
import { ZONE } from '../vocabulary/flowKinds';
import { Footholds } from './Footholds';
import { blockerOf, Blockers, clearedParts, generatedIn, markerClearOf, walkClearOf, WEEDINGS } from './giveWay';
import {
  isKnownModel,
  partOfObject,
  shapeOfObject,
  SIZING_FIELDS,
  TINT_FIELDS,
  tintIn,
  type ObjectOrder,
} from './objectShapes';
import { DELETIONS, standingProblems, TakenPlaces } from './takenPlaces';

const unknownModel = ({ id, model }: PlacedObject, imported: readonly string[]): Problem => ({
  kind: 'unknown-name',
  severity: 'warning',
  message: `The object "${id}" is built as a box, since no model is called ${quote(model)}.${didYouMean(model, [...MODELS, ...MADE_NAMES, ...imported])}`,
  elements: [elementId('object', id)],
});

/** Stands each object exactly where it was put. What was generated gives way, and never the object. */
export const placeObjects = defineOperator({
  id: 'place-objects',
  reads: {
    graph: GRAPH,
    project: projectFields('objects', 'theme', ...SIZING_FIELDS),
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
    const generated = scene.parts
      .flatMap((part) => generatedIn(part, memo))
      .filter(({ role }) => role !== 'gate')
      .map((thing) => ({ sort: `${thing.model} ${thing.storey}`, ...thing }));
    const taken = new TakenPlaces(generated, 'object', objects, deletions);
    taken.problems.forEach(report);

    const footholds = new Footholds(scene, player.wadeM, memo);
    // A key that was moved is no more, once its bubble grants none.
    const standing = objects.filter(
      (object) => object.model !== 'key' || !takesGeneratedPlace(object) || taken.replacedBy(object),
    );
    const added = standing.map((object) => {
      const [foothold, shape, replaced] = [
        footholds.of(object),
        shapeOfObject(object, project, art),
        taken.replacedBy(object),
      ];
      standingProblems(object, `The ${shape.art?.name ?? spaced(shape.model)} "${object.id}"`, foothold, graph).forEach(
        report,
      );
      const imported = project.models.map(({ id }) => id);
      if (!isKnownModel(object.model) && !imported.includes(object.model)) report(unknownModel(object, imported));
      const bubble = graph.node(elementId('bubble', object.bubble ?? ''));
      const theme = themes.get(...(bubble ? zonesAround(graph, bubble) : []).map(ZONE.theme), project.theme);
      const { x, y, z, storey } = foothold;
      const tint = object.color ? linearOf(object.color) : tintIn(theme, shape.model);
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
      const key = fingerprint(order);
      return memo.recall('object', key, () => partOfObject(order, key));
    });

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
