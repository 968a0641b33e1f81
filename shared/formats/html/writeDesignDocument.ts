import { stationsIn } from '../../analysis/danger';
import { beatsOf } from '../../analysis/pacing';
import { progressionFrom } from '../../analysis/progression';
import { legsOf } from '../../analysis/travel/legs';
import { staysIn } from '../../analysis/wholeGame';
import { nameOfStorey } from '../../drawing/storeys';
import { checkFlow } from '../../flow/checkFlow';
import { flowOf } from '../../flow/flowOf';
import { flowAlone } from '../../flow/levelFlows';
import { areaWithin } from '../../geometry/polygon';
import { localIdOf } from '../../graph/elementId';
import { grouped } from '../../graph/grouped';
import { SCENE } from '../../layers/scene';
import type { Finding } from '../../logic/findings';
import { startsOf } from '../../logic/search';
import { entrancesTo, FIRST_LEVEL, levelsOf, levelsWithin, nameOfLevel } from '../../project/levels';
import { nameOf } from '../../project/names';
import { itemsNamedIn } from '../../project/requirement';
import type { Project } from '../../project/schema';
import { capitalised, spaced } from '../../rewrite/authoring/wording';
import { FIT_STRIDE } from '../../scene/fitted';
import { markersOf } from '../../scene/markers';
import { INSTANCE_STRIDE, type Scene } from '../../scene/scene';
import { clock, counted } from '../../text/wording';
import { caveatOf } from '../../world/caveat';
import { World } from '../../world/world';
import type { ExportOptions } from '../exportWorld';
import { writeNamedMap } from '../namedMap/writeNamedMap';
import type { Viewer } from '../raster/views';
import { SURFACE_EXPORTS } from '../surfaceExports';
import { svgsToPrint } from '../svg';
import { DOCUMENT_STYLE } from './documentStyle';
import { worldsIn } from './heldWorlds';
import { Markup, markup, pageOf, type Content } from './markup';
import { pathOf, secondsIn } from './pathSection';
import { dotOf, listOf, Names, pictureOf, tableOf, tallyOf, timesOf } from './phrases';
import { placesOf } from './placeSection';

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

const withCommas = (count: number): string => counted(count, '', '').trim();

function locksOf(project: Project, names: Names, { campaign }: Chapter): Content {
  const { items, bubbles, routes } = project;
  const locks = [
    ...routes.flatMap((route) => {
      const back = route.oneWay ? route.requires : (route.requiresBack ?? route.requires);
      return route.requires || back ? { what: names.route(route), forth: route.requires, back } : [];
    }),
    ...bubbles.flatMap(({ id, requires }) =>
      requires ? { what: names.place(id), forth: requires, back: requires } : [],
    ),
  ];
  const named = ({ forth, back }: (typeof locks)[number]): string[] => [forth, back].flatMap(itemsNamedIn);
  const ids = new Set([
    ...(campaign.levels.length > 0 ? [] : items.map(({ id }) => id)),
    ...bubbles.flatMap(({ grants }) => grants),
    ...locks.flatMap(named),
  ]);
  const keyRows = [...ids].map((id) => {
    const { ability, consumable } = items.find((item) => item.id === id) ?? {};
    const sources = bubbles.filter(({ grants }) => grants.includes(id));
    const levels = levelsOf(campaign).filter((level) => level.bubbles.some(({ grants }) => grants.includes(id)));
    const elsewhere = listOf(levels.map((level) => nameOfLevel(level, 'the first level')));
    return [
      markup`<b>${names.items([id])}</b>`,
      ability ? 'An ability' : consumable ? 'Spent' : 'Kept',
      sources.length > 0
        ? listOf(sources.map((bubble) => names.place(bubble.id)))
        : levels.length > 0
          ? elsewhere
          : 'Nowhere',
      listOf(locks.filter((lock) => named(lock).includes(id)).map(({ what }) => what)),
    ];
  });
  const lockRows = locks.map(({ what, forth, back }) => [
    what,
    names.needs(forth) || 'Nothing',
    back !== forth && (names.needs(back) || 'Nothing'),
  ]);
  return (
    ids.size > 0 && [
      tableOf(['Key', 'Use', 'Found in', 'Opens'], keyRows),
      tableOf(['Lock', 'Needs', 'Going back, if different'], lockRows),
    ]
  );
}

/** How many copies there are of each model, the commonest first. */
function assetsIn({ parts }: Scene): [name: string, count: number][] {
  const counts = new Map<string, number>();
  const add = (name: string, count: number): void => void counts.set(name, (counts.get(name) ?? 0) + count);
  for (const { instances, made, kits = [] } of parts) {
    for (const { model, art, placements } of instances)
      add(art?.name ?? capitalised(spaced(model)), placements.length / INSTANCE_STRIDE);
    for (const { name, fits } of kits.flatMap(({ pieces }) => pieces)) add(name, fits.length / FIT_STRIDE);
    if (made) add(capitalised(spaced(made.model)), 1);
  }
  return [...counts].sort((one, other) => other[1] - one[1]);
}

function countsOf(scene: Scene, assets: readonly [string, number][], names: Names): Content {
  const rows = [...grouped(markersOf(scene, 'entity').map((entity) => [entity.type, entity] as const))].map(
    ([type, all]) => {
      const [typeName, called] = [capitalised(spaced(type)), tallyOf(all.map(({ name }) => name))];
      const places = tallyOf(all.flatMap(({ bubble }) => bubble ?? []));
      return [
        markup`${dotOf(all[0].color)}<b>${typeName}</b>`,
        all.length,
        called.some(([name]) => name !== typeName) && listOf(called.map(([name, count]) => name + timesOf(count))),
        listOf(places.map(([bubble, count]) => [names.place(localIdOf(bubble)), timesOf(count)])),
      ];
    },
  );
  const entries = assets.map(([name, count]) => markup`<li><span>${name}</span> <b>${withCommas(count)}</b></li>`);
  return [
    tableOf(['Entity', 'Count', 'Called', 'In'], rows),
    entries.length > 0 && markup`<h3>Models, and how many there are of each</h3><ul class="assets">${entries}</ul>`,
  ];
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
  overview?: Content;
  onProgress?: (done: number) => void;
}

function chapterOf(world: World, chapter: Chapter): Markup {
  const { title, prefix, campaign, onProgress } = chapter;
  const [{ project }, scene, surface] = [world, world.layer(SCENE), SURFACE_EXPORTS[world.project.surface]];
  const flow = campaign.levels.length > 0 ? flowAlone(campaign, world.report.level) : flowOf(project);
  const [names, view, stations, assets] = [
    new Names(project, prefix),
    surface.viewerOf(world),
    stationsIn(scene),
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
    Levels: chapter.overview,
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
    'Locks and keys': locksOf(project, names, chapter),
    Places: placesOf(world, viewAndCount, order, names),
    'Entities and assets': countsOf(scene, assets, names),
  })
    .map(([heading, content]) => ({ heading, content: markup`${content}` }))
    .filter(({ content }) => content.source !== '');

  const areaM2 = (scene.floors ?? []).reduce((sum, { own }) => sum + (own ? areaWithin(own.outline) : 0), 0);
  const figures = {
    'Shortest win': paths.length > 0 ? clock(secondsIn(paths[0])) : 'None',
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
${pictureOf(view(COVER), 'The whole level')}
<dl class="figures">${Object.entries(figures).map(([name, figure]) => figure !== false && markup`<div><dt>${name}</dt><dd>${figure}</dd></div>`)}</dl>
${verdictOf(world, paths.length > 0, chapter)}
<nav>${sections.map(({ heading }, at) => markup`<a href="#${prefix}section-${at}">${heading}</a>`)}</nav>
<p><small>Built by Craton from seed ${project.seed}. This document holds the designers’ notes and every secret.</small></p></header>
${sections.map(({ heading, content }, at) => markup`<section id="${prefix}section-${at}"><h2>${heading}</h2>\n${content}</section>\n`)}`;
}

const prefixOf = (at: number): string => (at > 0 ? `level-${at}-` : '');

/** The levels inside one, and the order in which the shortest win passes through them. */
function overviewOf(campaign: Project, id: string): Content {
  const levels = levelsWithin(campaign, id);
  if (levels.length === 1) return undefined;
  const stays = staysIn(campaign, id);
  const played = typeof stays === 'string' ? [] : stays;
  const linkTo = (level: string): Markup => {
    const at = levels.findIndex((each) => each.id === level);
    return markup`<a href="#${prefixOf(at)}top">${nameOf(levels[at])}</a>`;
  };
  const rows = levels.slice(1).map((level) => {
    const beats = played.flatMap((stay) => (stay.level === level.id ? stay.beats : []));
    const grants = entrancesTo(campaign, level.id).flatMap(({ bubble }) => bubble.grants);
    return [
      linkTo(level.id),
      capitalised(level.surface === 'planet' ? level.surface : level.space),
      level.bubbles.length,
      beats.length > 0 ? clock(secondsIn(beats)) : 'Optional',
      new Names(campaign).items(grants),
    ];
  });
  const order = played.filter(({ level }) => level !== id).map(({ level }, at) => [at > 0 && ' → ', linkTo(level)]);
  return [
    played.length > 0 &&
      markup`<p class="lead">The whole game takes ${clock(played.reduce((sum, { beats }) => sum + secondsIn(beats), 0))}: ${order}.</p>`,
    tableOf(['Level', 'Space', 'Places', 'On the critical path', 'Its goal gives'], rows),
  ];
}

/** It is for the team, so it holds the notes and the secrets. Each level inside the world's is a chapter. */
export async function writeDesignDocument(world: World, title: string, options: ExportOptions): Promise<string> {
  const campaign = options.campaign?.project ?? world.project;
  const [findings, overview] = [
    checkFlow(campaign),
    overviewOf(campaign, options.campaign ? world.report.level : FIRST_LEVEL),
  ];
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
