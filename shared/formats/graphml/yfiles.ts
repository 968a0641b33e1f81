/** What yFiles and yEd Live add to GraphML: objects in XAML, of which those used twice are kept once and referred to. */
import { childrenOf, descendantsOf, tagOf, type XmlElement } from '../../text/xml';
import { headsOf, type Heads } from '../diagram/diagram';
import { centreAndBreadthOf, type Look } from './look';

type Value = string | XmlElement | undefined;

/** These have heads only where they say so. Of a program's own style nothing is known. */
const PLAIN_LINE = /^(Polyline|Arc|Bezier|Bridge)EdgeStyle$/;

export class Xaml {
  private readonly shared: Map<string | undefined, XmlElement>;

  constructor(root: XmlElement) {
    const objects = descendantsOf(root, 'SharedData').flatMap((data) => childrenOf(data));
    const keyOf = ({ attributes }: XmlElement): string =>
      Object.entries(attributes).find(([name]) => name.endsWith(':Key'))?.[1] ?? '';
    this.shared = new Map(objects.map((object) => [keyOf(object), object]));
  }

  /** `dataOf` finds the element's data by the name of its key, in lower case. */
  lookOf(dataOf: (key: string) => XmlElement | undefined): Look {
    const objectIn = (key: string): Value => this.valueIn(dataOf(key));
    const listIn = (key: string): Value[] => {
      const list = objectIn(key);
      return typeof list === 'object' ? childrenOf(list).map((entry) => this.resolved(entry)) : [];
    };
    const [box, line] = [objectIn('nodegeometry'), objectIn('edgestyle')];
    return {
      labels: [...listIn('nodelabels'), ...listIn('edgelabels')].map((label) => this.textOf(label, 'text') ?? ''),
      color: this.colorOf(line ? this.propertyOf(line, 'stroke') : objectIn('nodestyle')),
      heads: this.headsOf(line),
      bends: listIn('edgegeometry').map((bend) => {
        const [x, y] = (this.textOf(bend, 'location') ?? '').split(',').map(parseFloat);
        return { x, y };
      }),
      ...centreAndBreadthOf(['x', 'y', 'width', 'height'].map((name) => this.textOf(box, name))),
    };
  }

  private resolved(value: Value): Value {
    if (typeof value === 'object')
      return tagOf(value) === 'GraphMLReference' ? this.shared.get(value.attributes.ResourceKey) : value;
    const key = /^\{\w+:GraphMLReference (\S+)\}$/.exec(value ?? '')?.[1];
    // A text that itself starts with a brace has an empty pair in front.
    return key === undefined ? value?.replace(/^\{\}/, '') : this.shared.get(key);
  }

  private valueIn(holder: XmlElement | undefined): Value {
    const child = childrenOf(holder).at(0);
    return child ? this.resolved(child) : holder?.text;
  }

  /** It is an attribute, or a child such as `<y:Label.Text>`. Its capitals differ between the editions of yFiles. */
  private propertyOf(object: Value, name: string): Value {
    if (typeof object !== 'object') return undefined;
    const attribute = Object.keys(object.attributes).find((each) => each.toLowerCase() === name);
    if (attribute) return this.resolved(object.attributes[attribute]);
    return this.valueIn(childrenOf(object).find((child) => child.name.toLowerCase().endsWith(`.${name}`)));
  }

  private textOf(object: Value, name: string): string | undefined {
    const value = this.propertyOf(object, name);
    return typeof value === 'object' ? value.text : value;
  }

  /** yFiles writes the opacity first, and names such as `DARK_ORANGE`. */
  private colorOf(painted: Value): string | undefined {
    const fill = typeof painted === 'object' ? this.propertyOf(painted, 'fill') : painted;
    const color = typeof fill === 'object' ? (this.textOf(fill, 'color') ?? this.textOf(fill, 'value')) : fill;
    return color?.replace(/^#\w\w(?=\w{6}$)/, '#').replaceAll('_', '');
  }

  private headsOf(style: Value): Heads | undefined {
    const arrows = ['sourcearrow', 'targetarrow'].map((end) => this.propertyOf(style, end));
    if (typeof style !== 'object' || !(PLAIN_LINE.test(tagOf(style)) || arrows.some(Boolean))) return undefined;
    const [atStart, atEnd] = arrows.map((arrow = 'none') => {
      const type = typeof arrow === 'object' ? (this.textOf(arrow, 'type') ?? this.textOf(arrow, 'member')) : arrow;
      return !/\bnone\b/i.test(type ?? 'default');
    });
    return headsOf(atStart, atEnd);
  }
}
