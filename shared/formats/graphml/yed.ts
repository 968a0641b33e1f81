/** What yEd, the desktop program, adds to GraphML. */
import { childrenOf, descendantsOf, type XmlElement } from '../../text/xml';
import { headsOf } from '../diagram/diagram';
import { centreAndBreadthOf, type Look } from './look';

/** A group has one look for when it is open, and one for when it is closed. */
function shownIn(data: XmlElement): XmlElement {
  const looks = descendantsOf(data, 'Realizers').at(0);
  return (looks && childrenOf(looks).at(Number(looks.attributes.active) || 0)) ?? data;
}

export function yedLookOf(element: XmlElement): Look {
  const shown = childrenOf(element, 'data').map(shownIn);
  const partsOf = (name: string): XmlElement[] => shown.flatMap((data) => descendantsOf(data, name));
  const first = (name: string): Partial<Record<string, string>> | undefined => partsOf(name).at(0)?.attributes;
  const [box, arrows] = [first('Geometry'), first('Arrows')];
  const hasHead = (end = 'none'): boolean => end !== 'none';
  return {
    labels: [...partsOf('NodeLabel'), ...partsOf('EdgeLabel')].map(({ text }) => text),
    color: (first('Fill') ?? first('LineStyle'))?.color,
    heads: arrows && headsOf(hasHead(arrows.source), hasHead(arrows.target)),
    bends: childrenOf(partsOf('Path').at(0), 'Point').map(({ attributes: { x, y } }) => ({ x: +x, y: +y })),
    ...centreAndBreadthOf([box?.x, box?.y, box?.width, box?.height]),
  };
}
