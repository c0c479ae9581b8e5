// The source of syntaxes/alg.tmLanguage.json; `npm run generate` writes that file.
// It colours a sheet until the server's semantic tokens arrive, so it need only come close to core/sheet.

/** A regular expression in Oniguruma's syntax. Each is a group, so it can be a part of another. */
const re = (...template) => `(?:${String.raw(...template)})`;

const PRIME = re`['’‘′ʼ´＇\x60]`;
const SPACE = re`[\p{Zs}\x{200b}-\x{200f}\x{2060}\x{feff}]`;
const RUN_START = re`(?<![\p{L}\p{N}]|${PRIME})`;
const RUN_END = re`(?![\p{L}\p{N}]|${PRIME}|-\p{L})`;

const FACE = re`[RUFDLB]`;
const LAYERS = re`\d{1,2}(?:-\d{1,2})?`;
const WIDE = re`${LAYERS}?(?:${FACE}w|[rufdlb]w?)`;
const SLICE = re`${LAYERS}${FACE}|[MESmes]`;
const ROTATION = re`[xyzXYZ]`;
const AMOUNT = re`(?:${PRIME}|i)\d*|\d+(?:${PRIME}|i)?`;
const TIME = re`@\d+(?:ms)?`;
const MOVE = re`(?>(?:${WIDE}|${SLICE}|${ROTATION}|${FACE})${AMOUNT}?${TIME}?)`;
const LONE_MOVE = re`${MOVE}${RUN_END}`;

/** `sexy`, `red` and `Blue` are spelt in move letters, and so are `by`, `F2L` and `sub10`. */
const WORD = re`(?:\p{L}\p{Ll}\p{Ll}++(?:${PRIME}\p{Ll}+)?|(?!${LONE_MOVE})\p{Ll}{2}|[aI])(?![\p{L}\p{N}]|${PRIME})`;
const JARGON = re`(?:\d?M?BLD|F2[LB]|L\d[EL]|\dLLL?|[A-Z]*[ESXYZ][A-Z]+|[A-Z]+[ESXYZ])(?<=[A-Z\d]{3})${RUN_END}`;
const RUN = re`(?!${WORD}|${JARGON}|sub\d)${MOVE}++${RUN_END}`;
const STICKER = re`${FACE}[RUFDLBrufdlb]{1,2}${RUN_END}`;
const NAME = re`(?!${LONE_MOVE})(?:${STICKER}|[A-Za-z]{2}${RUN_END})`;

const CELL_START = re`(?:^|(?<=[\t|>]))${SPACE}*+(?:(?:[-*+•]|\d+[.)])${SPACE}+)?+`;
const CELL_TEXT = re`(?!//|/\*)[^\t|<\n]`;
const ALG_START = re`[\s(\[^（［]*+(?:${RUN}|\$)`;
const SETUP = re`(?:${RUN}|\$\w+|${SPACE}|[()])++`;
const ONE_COMMUTATOR = re`${SPACE}*\[?[^\[\],:\t|]++,[^\[\],:\t|]++\]?${SPACE}*(?:$|[\t|/(])`;

/** Before a colon, moves are a setup when there is a space or a prime, or one move and one commutator. */
const SETUP_AND_COLON = [
  re`(?!(?:${STICKER}${SPACE}*)++:)(?=[^:]{0,80}(?:${PRIME}|[^\s:]${SPACE}+[^\s:]))${SETUP}:`,
  re`${LONE_MOVE}${SPACE}*:${ONE_COMMUTATOR}`,
  re`${MOVE}:${MOVE}:`,
].join("|");
const LABEL_TEXT = re`(?!\s)(?:(?![\[:：!])${CELL_TEXT}){1,80}?(?<![\s=-])`;
const LABEL_END = re`${SPACE}*(?:[:：=>](?!>)|(?<=\s)[-–—](?=\s))`;

const LABEL = { name: "entity.name.function.label.alg" };
const OPERATOR = { name: "keyword.operator.alg" };

const comments = [
  { match: re`\bhttps?://[^\s)\]]*` },
  { match: re`//.*`, name: "comment.line.double-slash.alg" },
  { begin: re`/\*`, end: re`\*/`, name: "comment.block.alg" },
];

const structure = [
  { match: re`^ {0,3}#{1,6}(?!#)${CELL_TEXT}*`, name: "markup.heading.alg" },
  {
    match: re`^\s*(@[A-Za-z][\w-]*)(${CELL_TEXT}*)`,
    captures: { 1: { name: "storage.type.setting.alg" }, 2: { name: "constant.language.value.alg" } },
  },
  { match: re`</?[A-Za-z][^<>]{0,200}>`, name: "punctuation.definition.tag.alg" },
];

const labels = [
  {
    match: re`${CELL_START}(?!${SETUP_AND_COLON})(${LABEL_TEXT})(${LABEL_END})(?=${ALG_START})`,
    captures: { 1: LABEL, 2: OPERATOR },
  },
  {
    match: re`(?<=${PRIME}|[RUFDLB\d)\]])${SPACE}+([=-])${SPACE}+(?!${ALG_START})(${CELL_TEXT}+)(?<!\s)`,
    captures: { 1: OPERATOR, 2: LABEL },
  },
  {
    match: re`\$(?:\{[^{}]{1,200}\}|\w+(?:-\w+)*)(?:${PRIME}\d*)?`,
    name: "entity.name.function.label.reference.alg",
  },
];

const remarks = [
  re`\((?:[FB][RL]|[RL][FB])\)`,
  // A bracket that opens with something other than a move, or that has a word straight after one.
  re`\((?!${SPACE}*(?:${RUN}(?!${SPACE}+${WORD}${SPACE}*\))|[(\[)$^↑↓·]))[^()\t|]{1,200}\)`,
  re`${RUN_START}\d+ ?(?i:[hqse]tm|qstm|moves)\b`,
].map((match) => ({ match, name: "comment.other.remark.alg" }));

/** These have no scope: they only keep the patterns for moves away. */
const prose = [
  re`${CELL_START}(?:[^\s(\[]{1,40}${SPACE}+)?${WORD}[,.]?${SPACE}+(?:\S{1,3}${SPACE}+)?${WORD}${CELL_TEXT}*`,
  re`${RUN_START}[A-Za-z](?<!(?:${PRIME}|[A-Z\d])\s.)${SPACE}+${WORD}(?!${ALG_START})`,
  // Letter pairs and sticker names, unless they stand among moves.
  re`(?<![(\[]|(?:${PRIME}|[\d,:])\s|\b[A-Z]\s)${RUN_START}${NAME}(?![,:]|${SPACE}+(?!${NAME})${ALG_START})`,
].map((match) => ({ match }));

const move = (name, scope) => ({ match: re`${name}${AMOUNT}?`, name: scope });

const notation = [
  { match: re`\((?:Rr|Uu|Ff|Dd|Ll|Bb)\)${AMOUNT}?`, name: "support.type.wide.alg" },
  {
    match: re`(?<=[)\]])(?:${PRIME}\d*|x?\d+${PRIME}?|${SPACE}+x(?:[3-9]|\d\d+))(?!\d)|(?<=\S|\S\s)[*×]${SPACE}*\d+`,
    name: "constant.numeric.repeat.alg",
  },
  {
    match: re`${RUN_START}${RUN}|(?<=[)\]]\d|[)\]]${PRIME})${RUN}`,
    captures: {
      0: {
        patterns: [
          { match: TIME, name: "constant.numeric.time.alg" },
          move(WIDE, "support.type.wide.alg"),
          move(SLICE, "keyword.control.slice.alg"),
          move(ROTATION, "constant.character.escape.rotation.alg"),
          move(FACE, "variable.other.constant.face.alg"),
        ],
      },
    },
  },
  // Any other run is passed over whole, so that its tail is not taken for moves.
  { match: re`[\p{L}\p{N}]++(?:[-_.]?[\p{L}\p{N}]++)*+` },
];

/** Where two patterns match at one place, the earlier wins. */
export const grammar = {
  $comment: "Written by `npm run generate` from scripts/lib/grammar.js.",
  name: "Alg Sheet",
  scopeName: "source.alg",
  patterns: [...comments, ...structure, ...labels, ...remarks, ...prose, ...notation],
};
