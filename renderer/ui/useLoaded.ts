import { useEffect, useState } from 'react';

/**
 * A module's default export, once it has come. Not `lazy`: React shows what was suspended only when it is idle, and a
 * long build's progress never leaves it so. `load` must stay the same.
 */
export function useLoaded<Export>(load: () => Promise<{ default: Export }>): Export | undefined {
  const [loaded, setLoaded] = useState<{ default?: Export; error?: unknown }>({});
  useEffect(() => void load().then(setLoaded, (error) => setLoaded({ error })), [load]);
  if (loaded.error) throw loaded.error;
  return loaded.default;
}
