/** Some text as a word that any system takes in a file's name. */
export const fileStemOf = (text: string): string => text.replace(/[^\p{L}\p{N}_-]+/gu, '_').slice(0, 60);
