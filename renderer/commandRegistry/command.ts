import type { LucideIcon } from 'lucide-react';
import type { ElementKind } from '../../shared/graph';

export const MENUS = ['File', 'Edit', 'Sketch', 'World', 'View'] as const;
export type MenuName = (typeof MENUS)[number];

/** One action. The menus, the toolbar, the palette and the keyboard all read the same records. */
export interface Command {
  id: string;
  label: string;
  menu: MenuName;
  /** Commands with the same submenu are gathered under that name. */
  submenu?: string;
  /** A menu draws a line between neighbours of different sections. */
  section?: string;
  /** Such as `Mod+Shift+S`, where `Mod` is Command on macOS and Control elsewhere. */
  shortcut?: string;
  /** Works as well, and is not shown. */
  otherShortcut?: string;
  /** It is a step, of which several may be wanted: a held key and each of some quick clicks runs it again. */
  repeats?: boolean;
  /** Lets the shortcut through while a field has the focus. Only for keys that mean nothing to a field. */
  worksInFields?: boolean;
  /** For keys that elsewhere move the focus: the shortcut works only while no control has it. */
  onCanvasOnly?: boolean;
  /** Its keys arrive as this event, which brings the system's clipboard with no permission asked. */
  clipboardEvent?: 'cut' | 'copy' | 'paste';
  /** The context menus that list the command. */
  offeredOn?: readonly (ElementKind | 'canvas')[];
  /** A long context menu keeps it under "More". */
  isSeldomWanted?: boolean;
  icon?: LucideIcon;
  /** These two read the stores, and are asked again whenever one changes. */
  enabled?: () => boolean;
  checked?: () => boolean;
  /** A few words on what the project lacks for it, which a menu shows while it is disabled. */
  whyNot?: () => string | undefined;
  run: (clipboard?: DataTransfer) => unknown;
}

/** For lists that have no submenus. */
export const fullLabel = ({ submenu, label }: Command): string => (submenu ? `${submenu}: ${label}` : label);
