import { entitySpotsIn } from '../../analysis/danger';
import { beatsOf, secondsIn } from '../../analysis/pacing';
import { progressionFrom } from '../../analysis/progression';
import { legsOf } from '../../analysis/travel/legs';
import { nameOfStorey } from '../../drawing/storeys';
import { checkFlow } from '../../flow/checkFlow';
import { flowOf } from '../../flow/flowOf';
import { flowAlone } from '../../flow/levelFlows';
import { areaWithin } from '../../geometry/polygon';
import { localIdOf } from '../../graph/elementId';
import { SCENE } from '../../layers/scene';
import type { Finding } from '../../logic/findings';
import { startsOf } from '../../logic/search';
import type { Project } from '../../project/schema';
import { markersOf } from '../../scene/markers';
import { clock } from '../../text/wording';
import { caveatOf } from '../../world/caveat';
import { World } from '../../world/world';
import type { ExportOptions } from '../exportWorld';
import { writeNamedMap } from '../namedMap/writeNamedMap';
import type { Viewer } from '../raster/views';
import { SURFACE_EXPORTS } from '../surfaceExports';
import { svgsToPrint } from '../svg';
import { assetsIn, countsOf } from './assetSection';
import { DOCUMENT_STYLE } from './documentStyle';
import { worldsIn } from './heldWorlds';
import { overviewOf, prefixOf, type Overview } from './levelSection';
import { locksOf } from './lockSection';
import { Markup, markup, pageOf } from './markup';
import { pathOf } from './pathSection';
import { imageMarkup, Names, withCommas } from './phrases';
import { placesInOrder } from './placeSection';

const COVER = { width: 1280, height: 800 };
const MOST_STARTS = 4;
const MOST_FAULTS = 8;
/** A drawing of this width takes the whole of the page's. */
const PAGE_PX = { diagram: 900, map: 600, plan: 1250 };

/** Drawings of one kind are at one size of lettering, so small ones share a row. */
function figureOf(svg: string, pagePx: number, caption?: string): Markup {
  const share = Math.min(1, Number(/ width="(\d+)/.exec(svg)?.[1]) / pagePx);
  return markup`<figure class="drawing" style="width:${Math.round(100 * share)}%">${caption && markup`<figcaption>${caption}</figcaption>`}${new Markup(svg)}</figure>`;
}

function verdictOf(world: World, isWon: boolean, { findings }: Chapter): Markup {
  const [{ report }, level] = [world, world.report.level];
  const logic = findings.filter(({ severity, levels }) => severity === 'error' && (levels?.includes(level) ?? true));
  const faults = [...logic, ...report.problems.filter(({ severity }) => severity === 'error')];
  const caveat = caveatOf(report);
  const lines = [
    caveat?.message ?? 'What was built has been checked, and matches the diagram.',
    isWon && logic.length === 0 && 'The level can be won, and no play gets stuck.',
    ...faults.slice(0, MOST_FAULTS).map(({ message }) => message),
    faults.length > MOST_FAULTS && `There are ${faults.length} errors in all.`,
  ];
  return markup`<div class="verdict${(caveat !== undefined || faults.length > 0) && ' faulty'}">${lines.map((line) => line && markup`<p>${line}</p>`)}</div>`;
}

/** One level's part in the document. */
interface Chapter {
  title: string;
  /** Begins each of its anchors. */
  prefix: string;
  /** The project with all its levels, and what is wrong with its logic. */
  campaign: Project;
  findings: readonly Finding[];
  /** Comes before its other sections. */
  overview?: Overview;
  onProgress?: (done: number) => void;
}

function chapterOf(world: World, chapter: Chapter): Markup {
  const { title, prefix, campaign, overview, onProgress } = chapter;
  const [{ project }, scene, surface] = [world, world.layer(SCENE), SURFACE_EXPORTS[world.project.surface]];
  const flow = campaign.levels.length > 0 ? flowAlone(campaign, world.report.level) : flowOf(project);
  const [names, view, stations, assets] = [
    new Names(project, prefix),
    surface.viewerOf(world),
    entitySpotsIn(scene),
    assetsIn(scene),
  ];
  const paths = startsOf(flow)
    .slice(0, MOST_STARTS)
    .flatMap((start) => {
      const { criticalPath } = progressionFrom(flow, start);
      return Array.isArray(criticalPath) ? [beatsOf(project, criticalPath, legsOf(scene))] : [];
    });
  const order = [...new Set(paths.flat().map(({ bubble }) => localIdOf(bubble)))];
  const { land, plans } = surface.pagesOf(world);
  let viewed = 0;
  const viewAndCount: Viewer = (size, bubble) => {
    onProgress?.(viewed++ / project.bubbles.length);
    return view(size, bubble);
  };
  const sections = Object.entries({
    Levels: overview?.content,
    Diagram:
      project.bubbles.length > 0 &&
      svgsToPrint(project).map(({ storey, svg }) =>
        figureOf(svg, PAGE_PX.diagram, storey === undefined ? undefined : nameOfStorey(storey)),
      ),
    Map: land && figureOf(writeNamedMap(land, true), PAGE_PX.map),
    'Floor plans': plans.map((plan) => figureOf(writeNamedMap(plan, true), PAGE_PX.plan)),
    'Critical path and pacing': paths.map((beats) => [
      paths.length > 1 && markup`<h3>From ${names.place(localIdOf(beats[0].bubble))}</h3>`,
      pathOf(project, beats, stations, names),
    ]),
    'Locks and keys': locksOf(project, names, campaign),
    Places: placesInOrder(world, viewAndCount, order, names),
    'Entities and assets': countsOf(scene, assets, names),
  })
    .map(([heading, content]) => ({ heading, content: markup`${content}` }))
    .filter(({ content }) => content.source !== '');

  const areaM2 = (scene.floors ?? []).reduce((sum, { own }) => sum + (own ? areaWithin(own.outline) : 0), 0);
  const winS = overview ? overview.gameS : paths.map(secondsIn).at(0);
  const figures = {
    'Shortest win': winS === undefined ? 'None' : clock(winS),
    Places: project.bubbles.length,
    Routes: project.routes.length,
    Locks: [
      ...project.routes.filter((route) => route.requires || route.requiresBack),
      ...project.bubbles.filter(({ requires }) => requires),
    ].length,
    'Optional places': paths.length > 0 && project.bubbles.length - order.length,
    'Area of places': areaM2 > 0 && `${withCommas(Math.round(areaM2))} m²`,
    Entities: markersOf(scene, 'entity').length,
    Models: assets.length,
  };
  return markup`<header id="${prefix}top"><p class="eyebrow">${prefix ? 'Level' : 'Level design document'}</p><h1>${title}</h1>
${imageMarkup(view(COVER), 'The whole level')}
<dl class="figures">${Object.entries(figures).map(([name, figure]) => figure !== false && markup`<div><dt>${name}</dt><dd>${figure}</dd></div>`)}</dl>
${verdictOf(world, paths.length > 0, chapter)}
<nav>${sections.map(({ heading }, at) => markup`<a href="#${prefix}section-${at}">${heading}</a>`)}</nav>
<p><small>Built by Craton from seed ${project.seed}. This document holds the designers’ notes and every secret.</small></p></header>
${sections.map(({ heading, content }, at) => markup`<section id="${prefix}section-${at}"><h2>${heading}</h2>\n${content}</section>\n`)}`;
}

/** It is for the team, so it holds the notes and the secrets. Each level inside the world's is a chapter. */
export async function writeDesignDocument(world: World, title: string, options: ExportOptions): Promise<string> {
  const campaign = options.campaign?.project ?? world.project;
  const [findings, overview] = [checkFlow(campaign), overviewOf(campaign, world.report.level)];
  const chapters: Markup[] = [];
  for await (const each of worldsIn(world, options)) {
    const own =
      each === world
        ? { title, overview, onProgress: overview ? undefined : options.onProgress }
        : { title: each.project.nesting?.label ?? '' };
    chapters.push(chapterOf(each, { ...own, prefix: prefixOf(chapters.length), campaign, findings }));
  }
  return pageOf({ title, style: DOCUMENT_STYLE, body: markup`${chapters}` });
}
