export const WATERS = ['none', 'sea', 'lake'] as const;
