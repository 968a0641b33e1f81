import { expect, test } from 'vitest';
import { importDiagram } from '../../../../shared/formats/importDiagram';

const PROJECT = '{ "format": "craton", "version": 1 }';

test.each([
  ['', 'level.txt: the file is empty.'],
  [`// My level\n${PROJECT}`, 'level.txt, line 1, column 1: JSON does not allow comments.'],
  [`\`\`\`json\n${PROJECT}\n\`\`\``, 'level.txt, line 1, column 1: "```json" is not JSON.'],
  [PROJECT.replace('1', '"1"'), 'level.txt, version: expected 2, but found "1".'],
])('a slip in a typed project is named, whatever the file is called: %#', async (text, message) => {
  await expect(importDiagram(new TextEncoder().encode(text), 'level.txt')).rejects.toThrow(message);
});
