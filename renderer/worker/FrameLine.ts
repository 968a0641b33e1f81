import type { GraphEdge, GraphNode, GraphSnapshot } from '../../shared/graph';
import type { StepSummary } from '../../shared/pipeline';
import type { Trace } from '../../shared/scene';
import type { Picture } from '../../shared/surfaces';
import type { BuildReport, Frame } from '../../shared/world';
import { AssetLine } from './AssetLine';
import { ListLine, type PackedList } from './ListLine';
import { ParcelSender, type Parcel } from './ParcelSender';

const PICTURE_LISTS = ['cells', 'floors', 'courses', 'tiles', 'parts', 'markers', 'fixtures'] as const;
type ListName = (typeof PICTURE_LISTS)[number];
type PictureLists = { [Name in ListName]?: readonly NonNullable<Picture[Name]>[number][] };
type PictureLines = { [Name in ListName]: ListLine<NonNullable<Picture[Name]>[number]> };

/** A frame without its long lists, which go ahead of it in parcels. */
export interface PackedFrame {
  frame: Omit<Frame, 'graph'>;
  lists: Record<'nodes' | 'edges', PackedList> & Partial<Record<ListName | 'assets', PackedList>>;
}

export type PackedReport = Omit<BuildReport, 'steps'> & { steps: PackedList };

const keyOfTrace = ({ element, points }: Trace): string => `${element} ${points[0]} ${points[2]}`;

/** One end of the line between the worker and the page. Whatever is packed must be unpacked, in order. */
export class FrameLine {
  private readonly courier: ParcelSender;
  private readonly steps: ListLine<StepSummary>;
  private readonly nodes: ListLine<GraphNode>;
  private readonly edges: ListLine<GraphEdge>;
  private readonly assets: AssetLine;
  private readonly picture: PictureLines;
  private graph: GraphSnapshot = { nodes: [], edges: [] };

  /** The page's end sends nothing. */
  constructor(send: (parcel: Parcel) => void = () => undefined) {
    const courier = (this.courier = new ParcelSender(send));
    this.steps = new ListLine(courier, ({ stage, name, matched }) => `${stage} ${name} ${matched[0]} ${matched[1]}`);
    this.nodes = new ListLine(courier, ({ id }) => id);
    this.edges = new ListLine(courier, ({ id }) => id);
    this.assets = new AssetLine(courier);
    this.picture = {
      cells: new ListLine(courier, keyOfTrace),
      floors: new ListLine(courier, keyOfTrace),
      courses: new ListLine(courier, keyOfTrace),
      tiles: new ListLine(courier, ({ positions }) => `${positions[0]} ${positions[2]}`),
      parts: new ListLine(
        courier,
        ({ key }) => key,
        (one, other) => one.key === other.key,
      ),
      markers: new ListLine(courier, ({ id }) => id),
      fixtures: new ListLine(courier, ({ key }) => key),
    };
  }

  receive(parcel: Parcel): void {
    this.courier.receive(parcel);
  }

  packReport(report: BuildReport): PackedReport {
    const steps = this.steps.pack(report.steps);
    this.courier.flush();
    return { ...report, steps };
  }

  unpackReport(report: PackedReport): BuildReport {
    return { ...report, steps: [...this.steps.unpack(report.steps)] };
  }

  pack({ graph, ...frame }: Frame): PackedFrame {
    const picture = { ...frame.picture };
    const lists: PackedFrame['lists'] = { nodes: this.nodes.pack(graph.nodes), edges: this.edges.pack(graph.edges) };
    if (picture.parts) ({ parts: picture.parts, assets: lists.assets } = this.assets.pack(picture.parts));
    for (const name of PICTURE_LISTS) {
      lists[name] = this.packList(name, picture);
      picture[name] = undefined;
    }
    this.courier.flush();
    return { frame: { ...frame, picture }, lists };
  }

  unpack({ frame, lists }: PackedFrame): Frame {
    const [nodes, edges] = [this.nodes.unpack(lists.nodes), this.edges.unpack(lists.edges)];
    if (nodes !== this.graph.nodes || edges !== this.graph.edges) this.graph = { nodes, edges };
    const picture = { ...frame.picture };
    const madeWhole = lists.assets && this.assets.unpack(lists.assets);
    for (const name of PICTURE_LISTS) {
      const packed = lists[name];
      if (packed) Object.assign(picture, { [name]: this.picture[name].unpack(packed) });
    }
    if (madeWhole && picture.parts) picture.parts = madeWhole(picture.parts);
    return { ...frame, graph: this.graph, picture };
  }

  /** A list that a frame lacks is still remembered, so that the timeline returns to the land at once. */
  private packList<Name extends ListName>(name: Name, picture: PictureLists): PackedList | undefined {
    const items = picture[name];
    return items && this.picture[name].pack(items);
  }
}
