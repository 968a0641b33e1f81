import { escapeUTF8 } from 'entities/escape';

/** HTML that may be written as it is. Anything else is text. */
export class Markup {
  constructor(readonly source: string) {}
}

export type Content = Markup | string | number | false | undefined | readonly Content[];

function sourceOf(content: Content): string {
  if (content instanceof Markup) return content.source;
  if (typeof content === 'object') return content.map(sourceOf).join('');
  return content === false || content === undefined ? '' : escapeUTF8(String(content).replace(/(?!\n)\p{Cc}/gu, ' '));
}

/** A template that escapes whatever is put into it, for text and for attributes in quotes. */
export const markup = (parts: TemplateStringsArray, ...contents: Content[]): Markup =>
  new Markup(parts.map((part, at) => part + sourceOf(contents[at])).join(''));

interface Page {
  title: string;
  style: string;
  body: Markup;
  runsScripts?: boolean;
}

/** A whole file. Its policy lets it fetch nothing. */
export function pageOf({ title, style, body, runsScripts = false }: Page): string {
  const policy = `default-src 'none'; img-src data: blob:; style-src 'unsafe-inline'${runsScripts ? "; script-src 'unsafe-inline'" : ''}`;
  return markup`<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${new Markup(policy)}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${title}</title>
<link rel="icon" href="data:,">
<style>${new Markup(style)}</style>
</head>
<body>
${body}
</body>
</html>
`.source;
}
