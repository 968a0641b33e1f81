/** The browser's list of recent files. */
import { store, stored } from './storage';

export interface RecentHandle {
  id: string;
  handle: FileSystemFileHandle;
}

const KEY = 'recent';

export const loadRecentHandles = async (): Promise<RecentHandle[]> => (await stored<RecentHandle[]>(KEY)) ?? [];

export async function storeRecentHandles(recents: readonly RecentHandle[]): Promise<void> {
  await store(KEY, recents).catch(() => undefined);
}
