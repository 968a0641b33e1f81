import { printParseErrorCode, visit } from 'jsonc-parser';
import { InputError } from './inputError';
import { lineAndColumn, quote } from './wording';

export const MAX_DEPTH = 64;
/** For a drawing from another program, whose shapes are only counted once it has been read. */
export const MOST_DRAWN_OBJECTS = 200_000;

const CAUSES: Partial<Record<ReturnType<typeof printParseErrorCode>, string>> = {
  PropertyNameExpected: 'expected a field name in double quotes. Is there a comma too many?',
  ValueExpected: 'expected a value. Is there a comma too many?',
  ColonExpected: 'expected a colon.',
  CommaExpected: 'expected a comma.',
  CloseBraceExpected: 'expected a closing }.',
  CloseBracketExpected: 'expected a closing ].',
  EndOfFileExpected: 'there is more text after the end of the document.',
  InvalidCommentToken: 'JSON does not allow comments.',
  UnexpectedEndOfString: 'this text has no closing quote.',
  InvalidEscapeCharacter: 'a backslash in text must be written twice.',
  InvalidCharacter: 'a tab in text must be written as \\t.',
};

/** `JSON.parse`, but a fault is named with its line and column on every engine, and a repeated field is a fault. */
export function parseJson(text: string, fileName: string, mostObjects = Infinity): unknown {
  const fail = (offset: number, reason: string): never => {
    throw new InputError(fileName, lineAndColumn(text, offset), reason);
  };
  if (text.trim() === '') throw new InputError(fileName, '', 'the file is empty.');
  const conflict = text.search(/^<{7} /m);
  if (conflict >= 0) fail(conflict, 'a merge conflict has not been resolved.');

  const fieldsByDepth: Set<string>[] = [];
  let objects = 0;
  const enter = (offset: number): void => {
    if (fieldsByDepth.push(new Set()) > MAX_DEPTH) fail(offset, `this is nested more than ${MAX_DEPTH} deep.`);
  };
  const leave = (): void => void fieldsByDepth.pop();
  visit(
    text,
    {
      onObjectBegin(offset) {
        if (++objects > mostObjects) fail(offset, `there are over ${mostObjects} objects, which is the limit.`);
        enter(offset);
      },
      onArrayBegin: enter,
      onObjectEnd: leave,
      onArrayEnd: leave,
      onObjectProperty(field, offset) {
        const fields = fieldsByDepth[fieldsByDepth.length - 1];
        if (fields.has(field)) fail(offset, `the field ${quote(field)} appears twice.`);
        fields.add(field);
      },
      onError: (code, offset, length) =>
        fail(offset, CAUSES[printParseErrorCode(code)] ?? `${quote(text.slice(offset, offset + length))} is not JSON.`),
    },
    { disallowComments: true },
  );
  return JSON.parse(text);
}
