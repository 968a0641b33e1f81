import { create } from 'zustand';

export interface Notice {
  /** A success goes away by itself. The others wait to be read. */
  severity: 'success' | 'warning' | 'error';
  title: string;
  details?: readonly string[];
}

export const useNoticeStore = create<{ notice: Notice | undefined }>(() => ({ notice: undefined }));

export const notify = (notice: Notice): void => useNoticeStore.setState({ notice });
export const dismissNotice = (): void => useNoticeStore.setState({ notice: undefined });

export const messageOf = (error: unknown): string => (error instanceof Error ? error.message : String(error));

/** Runs something that may fail, and tells the designer if it does. A success takes back the news of its last failure. */
export async function attempt<Result>(
  failure: string,
  action: () => Result | Promise<Result>,
): Promise<Result | undefined> {
  const before = useNoticeStore.getState().notice;
  try {
    const result = await action();
    if (before?.title === failure && before === useNoticeStore.getState().notice) dismissNotice();
    return result;
  } catch (error) {
    notify({ severity: 'error', title: failure, details: [messageOf(error)] });
    return undefined;
  }
}
