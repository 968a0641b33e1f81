import { wrap } from 'comlink';
import { JobPool, type Helper } from '../../shared/pipeline';

function startHelper(onDeath: () => void): Helper {
  const worker = new Worker(new URL('./helper.worker.ts', import.meta.url), { type: 'module' });
  worker.addEventListener('error', (error) => {
    // Or it would reach the page as an error of the build's own worker.
    error.preventDefault();
    worker.terminate();
    onDeath();
  });
  return wrap<Helper>(worker);
}

/** A timer would add a delay of its own. */
function letMessagesIn(): Promise<void> {
  const { port1, port2 } = new MessageChannel();
  return new Promise((resolve) => {
    port1.onmessage = () => resolve(port1.close());
    port2.postMessage(undefined);
  });
}

export const poolOf = (count: number): JobPool => new JobPool({ count, startHelper, letMessagesIn });
