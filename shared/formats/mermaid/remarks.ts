/** Mermaid has no attributes, so they go in comments: `%% craton hall attic form=stairs`. */

/** The subject is a node or a subgraph, the two ends of a link, or nothing for the whole chart. */
export function remarkOn(subject: readonly string[], pairs: readonly [string, string][]): string[] {
  const words = pairs.map((pair) => new URLSearchParams([pair]).toString());
  return words.length > 0 ? [['%% craton', ...subject, ...words].join(' ')] : [];
}

/** Makes the function that gives what a chart's comments say of a subject. */
export function remarksIn(source: string): (...subject: string[]) => object {
  const remarks = new Map<string, object>();
  for (const [, line] of source.matchAll(/^[ \t]{0,200}%% craton (.*)$/gm)) {
    const words = line.trim().split(/\s+/);
    const pairs = words.filter((word) => word.includes('='));
    remarks.set(
      words.filter((word) => !word.includes('=')).join(' '),
      Object.fromEntries(new URLSearchParams(pairs.join('&'))),
    );
  }
  return (...subject) => remarks.get(subject.join(' ')) ?? {};
}
