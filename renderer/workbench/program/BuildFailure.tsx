import type { ReactElement } from 'react';
import { useWorldStore } from '../../store/worldStore';

export function BuildFailure(): ReactElement | null {
  const failure = useWorldStore((world) => world.failure);
  if (failure === undefined) return null;
  return (
    <p className="part-fault build-failure" role="alert">
      {failure}
    </p>
  );
}
