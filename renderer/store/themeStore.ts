import { create } from 'zustand';
import { persist } from 'zustand/middleware';

export type InterfaceTheme = 'dark' | 'light';

const systemTheme = (): InterfaceTheme => (matchMedia('(prefers-color-scheme: light)').matches ? 'light' : 'dark');

/** The look of the editor's frame, as opposed to a zone's theme. It follows the system until the designer chooses. */
export const useThemeStore = create<{ theme: InterfaceTheme }>()(
  persist(() => ({ theme: systemTheme() }), { name: 'craton.theme' }),
);

export function toggleTheme(): void {
  useThemeStore.setState(({ theme }) => ({ theme: theme === 'dark' ? 'light' : 'dark' }));
}

/** From now on, the style sheets know the theme. */
export function followTheme(): void {
  const apply = (): void => void (document.documentElement.dataset.theme = useThemeStore.getState().theme);
  apply();
  useThemeStore.subscribe(apply);
}
