/** A fault in the design or in the land that was built for it. */
export interface Problem {
  kind: string;
  severity: 'error' | 'warning';
  /** The cause and a remedy, in the designer's words. */
  message: string;
  /** Element ids (`bubble:camp`) that the editor can select. */
  elements: string[];
  /** Where on the land it is, if it has a place. */
  at?: { x: number; y: number; z: number };
}
