import { create } from 'zustand';
import { persist } from 'zustand/middleware';

const STORAGE_KEY = 'craton.clipboard';

/** What was copied, as the text of a project. Every window of the editor shares it, and none needs a permission. */
export const useClipboardStore = create<{ text: string }>()(persist(() => ({ text: '' }), { name: STORAGE_KEY }));

window.addEventListener('storage', ({ key }) => {
  if (key === STORAGE_KEY) void useClipboardStore.persist.rehydrate();
});
