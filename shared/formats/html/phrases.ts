import { toBase64 } from '@exodus/bytes/base64.js';
import { tallyOf } from '../../graph/lists';
import { colorOfItem } from '../../project/colors';
import { nameOfItem, nameOfRecord } from '../../project/names';
import { replaceItemsIn } from '../../project/requirement';
import type { Annotations, Bubble, Project, Route } from '../../project/schema';
import { counted } from '../../text/wording';
import { Markup, markup, type Content } from './markup';
/** The small parts that every section of the design document is written with. */

export const dotOf = (color: string): Markup =>
  markup`<span class="dot" style="color:${color}" aria-hidden="true">●</span>`;

export const listOf = (entries: readonly Content[]): Content => entries.map((entry, at) => [at > 0 && ', ', entry]);

export const notesOf = ({ notes }: Annotations): Content =>
  notes?.trim() && markup`<p class="notes">${notes.trim()}</p>`;

export const imageMarkup = (png: Uint8Array, alt: string): Markup =>
  markup`<img alt="${alt}" src="data:image/png;base64,${new Markup(toBase64(png))}">`;

/** There is none without rows. */
export function tableOf(heads: readonly string[], rows: readonly (readonly Content[])[]): Content {
  // A column that is empty says nothing.
  const shown = heads.flatMap((_, at) => (rows.some((row) => markup`${row[at]}`.source !== '') ? at : []));
  return (
    rows.length > 0 &&
    markup`<table><thead><tr>${shown.map((at) => markup`<th>${heads[at]}</th>`)}</tr></thead>
<tbody>${rows.map((row) => markup`<tr>${shown.map((at) => markup`<td>${row[at]}</td>`)}</tr>\n`)}</tbody></table>`
  );
}

export const timesOf = (count: number): string => (count > 1 ? ` × ${count}` : '');

/** Names the elements of one project, and links each place to its own entry. */
export class Names {
  private readonly bubbles: Map<string, [Bubble, number]>;

  /** The prefix keeps the anchors of one level apart from another's. */
  constructor(
    private readonly project: Project,
    private readonly prefix = '',
  ) {
    this.bubbles = new Map(project.bubbles.map((bubble, at) => [bubble.id, [bubble, at]]));
  }

  bubble(id: string): Bubble | undefined {
    return this.bubbles.get(id)?.[0];
  }

  anchor(id: string): string {
    return `${this.prefix}place-${this.bubbles.get(id)?.[1]}`;
  }

  place(id: string): Markup {
    return markup`<a href="#${this.anchor(id)}">${nameOfRecord(this.bubble(id) ?? { id, label: '' })}</a>`;
  }

  route({ from, to, oneWay }: Route): Markup {
    return markup`${this.place(from)} ${oneWay ? '→' : '–'} ${this.place(to)}`;
  }

  items(ids: readonly string[]): Content {
    const { project } = this;
    return listOf(
      tallyOf(ids).map(([id, count]) => [
        dotOf(colorOfItem(project, id)),
        nameOfItem(project.items, id),
        timesOf(count),
      ]),
    );
  }

  needs(requirement: string): string {
    return replaceItemsIn(requirement, (item) => nameOfItem(this.project.items, item));
  }

  /** All that is to be said of taking a route one way. */
  passing(route: Route, isBack: boolean): string {
    const requirement = isBack ? (route.requiresBack ?? route.requires) : route.requires;
    const style = (isBack && route.styleBack) || route.style;
    return [
      isBack ? route.labelBack : route.label,
      route.link ?? route.form,
      style !== 'plain' && style,
      route.secret && 'secret',
      route.oneWay && 'one-way',
      route.team && `team ${route.team}`,
      requirement && `needs ${this.needs(requirement)}`,
    ]
      .filter(Boolean)
      .join(', ');
  }
}

export const withCommas = (count: number): string => counted(count, '', '').trim();
