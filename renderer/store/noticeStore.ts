import { create } from 'zustand';

export interface Notice {
  /** A success goes away by itself, and a busy notice with its work. The others wait to be read. */
  severity: 'busy' | 'success' | 'warning' | 'error';
  title: string;
  details?: readonly string[];
}

export const useNoticeStore = create<{ notice: Notice | undefined }>(() => ({ notice: undefined }));

export const notify = (notice: Notice): void => useNoticeStore.setState({ notice });
export const dismissNotice = (): void => useNoticeStore.setState({ notice: undefined });

export const messageOf = (error: unknown): string => (error instanceof Error ? error.message : String(error));

/** Runs something that may fail, and tells the designer if it does. */
export async function attempt<Result>(
  failure: string,
  action: () => Result | Promise<Result>,
): Promise<Result | undefined> {
  try {
    return await action();
  } catch (error) {
    notify({ severity: 'error', title: failure, details: [messageOf(error)] });
    return undefined;
  }
}

/** Work that is quicker than this needs no notice. */
const PATIENCE_MS = 400;

/** Says what is going on, for as long as some slow work lasts. */
export async function whileBusy<Result>(title: string, work: Promise<Result>): Promise<Result> {
  const notice: Notice = { severity: 'busy', title };
  const timer = setTimeout(() => notify(notice), PATIENCE_MS);
  try {
    return await work;
  } finally {
    clearTimeout(timer);
    if (useNoticeStore.getState().notice === notice) dismissNotice();
  }
}
