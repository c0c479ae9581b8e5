const ENTITIES: Readonly<Record<string, string>> = {
  nbsp: " ",
  apos: "'",
  prime: "'",
  lsquo: "'",
  rsquo: "'",
  "#39": "'",
  "#039": "'",
  "#x27": "'",
  "#8217": "'",
  "#160": " ",
};

const HAS_MARKUP = /[&*_~\\{}]|\]\(|<\/(?!t[dhr])/;
const ENTITY = /&(#?\w{2,6});(\d*)/g;
const EMPHASIS = /(?<![/*\w)\]])(\*\*|__|~~)(?=[^\s*])([^*_\n]{1,500})(?<=\S)\1/g;
const ITALICS = /(?<![^\s|>])([*_])(?=[A-Za-z([])([^*_\n]{1,500})(?<=\S)\1(?![^\s|<])/g;
/** An address may hold brackets in pairs, as those of cube players do, and have a title after it. */
const ADDRESS = String.raw`(?:[^()\n]|\([^()\n]{0,200}\)){0,2000}`;
const IMAGE = new RegExp(String.raw`!\[[^\]\n]{0,200}\]\(${ADDRESS}\)`, "g");
/** In `[R, U](F)` there is no address. */
const LINK = new RegExp(
  String.raw`\[((?:[^[\]\n]|\[[^[\]\n]{0,100}\]){1,500})\]\((?=https?:|[#./]|[\w-]{1,60}[./]\w)${ADDRESS}\)`,
  "g",
);
/** The ends of ``solution={`…`}`` in MDX. */
const TEMPLATE_ATTRIBUTE = /(?<=\w=)\{`|`\}/g;
const ESCAPE = /\\(['[\]*])/g;
const SUPERSCRIPT = /<sup>(\d'?)<\/sup>('?)/gi;
const STYLED_MOVES =
  /(<(span|b|i|u|em|strong|font|mark)(?:\s[^<>]{0,200})?>)([RUFDLBMESrufdlbwxyz\d'’() ]{1,200})(<\/\2>)/g;

/** Replaces inline Markdown and HTML with spaces, so that offsets stay valid. Tags that separate cells are kept. */
export function blankOutMarkup(text: string): string {
  if (!HAS_MARKUP.test(text)) return text;
  return text
    .replace(ENTITY, (whole, name: string, digits: string) => {
      const character = Object.hasOwn(ENTITIES, name) ? ENTITIES[name] : undefined;
      return character ? (character + digits).padEnd(whole.length) : whole;
    })
    .replace(TEMPLATE_ATTRIBUTE, (mark) => blank(mark))
    .replace(ESCAPE, (_, mark: string) => ("[*".includes(mark) ? ` ${mark}` : `${mark} `))
    .replace(EMPHASIS, "  $2  ")
    .replace(ITALICS, " $2 ")
    .replace(IMAGE, (image) => blank(image))
    .replace(LINK, (link, label: string) => ` ${label}`.padEnd(link.length))
    .replace(SUPERSCRIPT, (whole, amount: string, prime: string) => (amount + prime).padEnd(whole.length))
    .replace(STYLED_MOVES, withoutStyle);
}

/** The addresses of the Markdown links that `blankOutMarkup` blanks out. */
export function linkAddresses(text: string): string[] {
  return Array.from(text.matchAll(LINK), ([link, label]) => link.slice(label!.length + 3, -1));
}

/** Blanks out the style tags around moves. A lone styled letter at the start keeps them, as they mark it as a label. */
function withoutStyle(
  whole: string,
  open: string,
  _name: string,
  moves: string,
  close: string,
  offset: number,
  text: string,
): string {
  const followsMove = /[A-Za-z]\d?['’]? $/.test(text.slice(Math.max(0, offset - 4), offset));
  return followsMove || /['’]/.test(moves) ? blank(open) + moves + blank(close) : whole;
}

function blank(text: string): string {
  return " ".repeat(text.length);
}
