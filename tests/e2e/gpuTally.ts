import type { BrowserContext, Page } from '@playwright/test';

/** What the page has asked of WebGL since it was last asked, and what it holds there now. */
export interface GpuTally {
  drawCalls: number;
  mostDrawCallsInAFrame: number;
  uploadedBytes: number;
  objects: number;
}

type Methods = Record<string, (...parameters: unknown[]) => unknown>;

/** Runs in the page. */
function keepTally(skipsDrawing: boolean) {
  const [fresh, objects] = [{ drawCalls: 0, mostDrawCallsInAFrame: 0, uploadedBytes: 0 }, new Set()];
  let [tally, inFrame] = [{ ...fresh }, 0];
  const wrap = (owner: object, names: RegExp, call: (parameters: unknown[], run: () => unknown) => unknown) => {
    for (const name of Object.keys(owner).filter((each) => names.test(each))) {
      const method = (owner as Methods)[name];
      (owner as Methods)[name] = function (...parameters) {
        return call(parameters, () => method.apply(this, parameters));
      };
    }
  };
  const countDraws = (owner: object) =>
    wrap(owner, /^(multiD|d)raw(Arrays|Elements)/, (_, draw) => {
      if (inFrame++ === 0) queueMicrotask(() => (inFrame = 0));
      tally.drawCalls++;
      tally.mostDrawCallsInAFrame = Math.max(tally.mostDrawCallsInAFrame, inFrame);
      if (!skipsDrawing) draw();
    });
  const gl = WebGL2RenderingContext.prototype;
  countDraws(gl);
  let hasMultiDraw = false;
  wrap(gl, /^getExtension$/, ([name], get) => {
    const extension = get();
    if (name !== 'WEBGL_multi_draw' || !extension || hasMultiDraw) return extension;
    hasMultiDraw = true;
    countDraws(Object.getPrototypeOf(extension));
    return extension;
  });
  const kinds = '(Buffer|Texture|Framebuffer|Renderbuffer|VertexArray|Program)$';
  wrap(gl, new RegExp(`^create${kinds}`), (_, create) => {
    const made = create();
    objects.add(made);
    return made;
  });
  wrap(gl, new RegExp(`^delete${kinds}`), ([object], remove) => (objects.delete(object), remove()));
  wrap(gl, /^buffer(Sub)?Data$/, (parameters, upload) => {
    const data = parameters.find(ArrayBuffer.isView) as Float32Array | undefined;
    if (data) tally.uploadedBytes += Number(parameters[4] ?? data.length) * data.BYTES_PER_ELEMENT;
    upload();
  });
  Reflect.set(window, 'takeGpuTally', () => [{ ...tally, objects: objects.size }, (tally = { ...fresh })][0]);
}

/** Call it before the page loads. With `skipsDrawing`, draws are counted and not made, which spares a software GPU. */
export async function tallyGpu(context: BrowserContext, { skipsDrawing = false } = {}) {
  await context.addInitScript(keepTally, skipsDrawing);
}

export const takeGpuTally = (page: Page) => page.evaluate((): GpuTally => Reflect.get(window, 'takeGpuTally')());
