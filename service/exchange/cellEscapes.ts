// A workbook writes what XML cannot hold as `_x0007_`, and likewise the underscore of text that looks like that.

const NEEDS_ESCAPE = /_(?=x[\da-f]{4})|[^\P{Cc}\t\n]|[\ud800-\udfff\ufdd0-\ufdef\ufffd-\uffff]/giu;

export function escapeCellXml(text: string): string {
  const hex = (character: string): string => character.charCodeAt(0).toString(16).toUpperCase();
  return text.replace(NEEDS_ESCAPE, (character) => `_x${hex(character).padStart(4, "0")}_`);
}

export function unescapeCellXml(text: string): string {
  return text.replace(/_x([\da-f]{4})_/gi, (_, code: string) => String.fromCharCode(parseInt(code, 16)));
}
