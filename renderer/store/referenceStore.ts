import { create } from 'zustand';

/** Whether a reference image has been chosen, and the inspector has yet to bring its fields into sight. */
export const useReferenceStore = create(() => ({ isRevealing: false }));
