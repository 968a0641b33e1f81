import { wrap } from 'comlink';
import { JobPool, type Helper } from '../../shared/pipeline';

const startHelper = (): Helper =>
  wrap<Helper>(new Worker(new URL('./helper.worker.ts', import.meta.url), { type: 'module' }));

/** A timer would add a delay of its own. */
function letMessagesIn(): Promise<void> {
  const { port1, port2 } = new MessageChannel();
  return new Promise((resolve) => {
    port1.onmessage = () => resolve(port1.close());
    port2.postMessage(undefined);
  });
}

export const poolOf = (count: number): JobPool => new JobPool({ count, startHelper, letMessagesIn });
