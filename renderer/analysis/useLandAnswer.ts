import { useEffect, useState } from 'react';
import { attempt } from '../store/noticeStore';
import { useProjectStore } from '../store/projectStore';
import { useWorldStore } from '../store/worldStore';

/**
 * Puts a question to each land once it is finished, for as long as something shows the answer. The old answer stays
 * until there is a new one. `ask` must keep its identity while the question is the same.
 */
export function useLandAnswer<Answer>(ask: () => Promise<Answer | undefined>): Answer | undefined {
  const land = useWorldStore(({ report, progress, failure }) =>
    progress || failure !== undefined ? undefined : report,
  );
  const levelsShown = useProjectStore((state) => state.levelsShown);
  const [known, setKnown] = useState<{ ask: unknown; levelsShown: number; answer: Answer | undefined }>();
  useEffect(() => {
    if (!land) return;
    let isWanted = true;
    void attempt('The land could not be measured.', ask).then(
      (answer) => isWanted && setKnown({ ask, levelsShown, answer }),
    );
    return () => void (isWanted = false);
  }, [ask, land, levelsShown]);
  return known?.ask === ask && known.levelsShown === levelsShown ? known.answer : undefined;
}
