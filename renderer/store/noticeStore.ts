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

/** Takes back news that is no longer true, if it is still on show. */
export function withdrawNotice(title: string): void {
  if (useNoticeStore.getState().notice?.title === title) dismissNotice();
}

export const messageOf = (error: unknown): string => (error instanceof Error ? error.message : String(error));

/** Runs something that may fail, and tells the designer if it does. A success takes back the news of its last failure. */
export async function attempt<Result>(
  failure: string,
  action: () => Result | Promise<Result>,
): Promise<Result | undefined> {
  try {
    const result = await action();
    withdrawNotice(failure);
    return result;
  } catch (error) {
    notify({ severity: 'error', title: failure, details: [messageOf(error)] });
    return undefined;
  }
}
