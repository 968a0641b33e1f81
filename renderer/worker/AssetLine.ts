import { remembered } from '../../shared/cache';
import type { ScenePart } from '../../shared/scene';
import { ListLine, type PackedList } from './ListLine';
import { ParcelSender } from './ParcelSender';

/** An imported model or picture, which many parts share. */
interface Asset {
  assetKey: string;
}

/** The value with each asset in it replaced. Whatever holds none keeps its identity. */
function withAssets<Value extends object>(value: Value, replace: (asset: Asset) => Asset): Value {
  let copy: Value | undefined;
  for (const field in value) {
    const member = value[field];
    if (typeof member !== 'object' || member === null || ArrayBuffer.isView(member)) continue;
    const changed = 'assetKey' in member ? replace(member as Asset) : withAssets(member, replace);
    if (changed !== member)
      Object.assign((copy ??= (Array.isArray(value) ? [...value] : { ...value }) as Value), { [field]: changed });
  }
  return copy ?? value;
}

/** With only the keys of its assets, and those assets, each after the ones that it holds. */
const thinned = remembered((whole: object): { thin: object; assets: Asset[] } => {
  const assets: Asset[] = [];
  const thin = withAssets(whole, (asset) => {
    const inner = thinned(asset);
    assets.push(...inner.assets, inner.thin as Asset);
    return { assetKey: asset.assetKey };
  });
  return { thin, assets };
});

/** One end of the line that carries the assets of a scene's parts, each of them once. */
export class AssetLine {
  private readonly line: ListLine<Asset>;
  private byKey = new Map<string, Asset>();
  private readonly whole = remembered((thin: object) => withAssets(thin, (key) => this.byKey.get(key.assetKey) ?? key));
  private readonly wholeList = remembered((parts: readonly ScenePart[]) =>
    parts.map((part) => this.whole(part) as ScenePart),
  );

  constructor(courier: ParcelSender) {
    this.line = new ListLine(
      courier,
      ({ assetKey }) => assetKey,
      (one, other) => one.assetKey === other.assetKey,
    );
  }

  pack(parts: readonly ScenePart[]): { parts: ScenePart[]; assets: PackedList } {
    const all = parts.map(thinned);
    const assets = new Map(all.flatMap((each) => each.assets).map((asset) => [asset.assetKey, asset]));
    return { parts: all.map(({ thin }) => thin as ScenePart), assets: this.line.pack([...assets.values()]) };
  }

  /** Returns what makes the parts whole again. */
  unpack(assets: PackedList): (parts: readonly ScenePart[]) => readonly ScenePart[] {
    this.byKey = new Map();
    for (const thin of this.line.unpack(assets)) this.byKey.set(thin.assetKey, this.whole(thin) as Asset);
    return this.wholeList;
  }
}
