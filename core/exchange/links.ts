// Finds Twizzle and alg.cubing.net links, and reads them as lines for a sheet.
import { isError, movesText, toPlain, type Span } from "../notation/index.js";
import { CubePuzzle, movesOf, readAlg, readCubeSize } from "../puzzle/index.js";
import { AlgsmithError, quoted } from "../util/index.js";
import { standaloneSheet, type Excerpt } from "./excerpt.js";

const MAX_LINK_LENGTH = 100_000;

/** One line of a link's alg. */
interface Step {
  readonly moves: string;
  readonly comments: string[];
}

/** The setup or the alg of a link. */
interface Part {
  /** The comments that come before any move. */
  readonly preface: readonly string[];
  readonly steps: readonly Step[];
  /** Its moves, written out. */
  readonly expansion: string;
}

/** The title, setup, alg and comments of a Twizzle or alg.cubing.net link, as lines for `placeExcerpt`. Throws if it is unreadable. */
export function readLink(link: string): Excerpt {
  if (link.length > MAX_LINK_LENGTH) throw new AlgsmithError("It is longer than 100,000 characters.");
  const { size, title, endsInSetup, ...texts } = readAddress(link.trim());
  const [setup, alg] = [readPart("setup", texts.setup, size), readPart("alg", texts.alg, size)];
  if (!setup.expansion && !alg.expansion) throw new AlgsmithError("It has no moves in it.");

  const titled = title && !setup.expansion && setup.preface.length === 0 && writePart(alg, title, size);
  if (titled) return { size, text: titled };
  const parts = [
    writePart(setup, endsInSetup ? "End position" : "Setup", size),
    (!setup.expansion && writePart(alg, "", size)) || writePart(alg, "Alg", size),
  ];
  if (parts.includes(undefined))
    throw new AlgsmithError("Its moves are mixed with text that a sheet would misread.");
  return { size, text: [title && `// ${title}`, ...parts].filter(Boolean).join("\n") };
}

function readPart(name: string, text: string, size: number): Part {
  const preface: string[] = [];
  const steps: Step[] = [];
  const pieces = text.split(/(\/\/.*|\/\*[^]*?\*\/)|[\r\n]/) as (string | undefined)[];
  for (const [index, piece = ""] of pieces.entries()) {
    const isComment = index % 2 === 1;
    const comment = isComment && sanitise(piece.slice(2, piece[1] === "*" ? -2 : undefined));
    if (comment) (steps.at(-1)?.comments ?? preface).push(comment);
    else if (!isComment && piece.trim() !== "") steps.push({ moves: inOurNotation(piece), comments: [] });
  }
  const moves = steps.map((step) => step.moves).join(" ");
  const { alg, problems } = readAlg(moves, CubePuzzle.of(size));
  const error = problems.find(isError);
  if (error) {
    const place = quoted(moves.slice(Math.min(error.start, moves.length - 1)));
    throw new AlgsmithError(`Its ${name} has an error at ${place}. ${error.message}`);
  }
  return { preface, steps, expansion: movesText(movesOf(alg)) };
}

/** On both sites `x2` and `x3` are always rotations, where after a bracket a sheet may read a repeat. Pauses need no spaces. */
function inOurNotation(moves: string): string {
  return moves
    .replace(/(?<=[)\]]\d*'?)x/g, " x")
    .replace(/(?<![\w-])x(\d+)('?)/g, (_, turns: string, prime: string) => {
      const quarters = (Number(turns) * (prime ? -1 : 1)) & 3;
      return Number(turns) < 3 ? `x${turns}${prime}` : ["", "x", "x2", "x'"][quarters]!;
    })
    .replace(/(?<!\d)\.|\.(?!\d)/g, " . ")
    .replace(/\s+/g, " ")
    .trim();
}

/** Writes a line for each step, or else all on one line. Undefined if a sheet would misread both forms. */
function writePart({ preface, steps, expansion }: Part, label: string, size: number): string | undefined {
  const above = preface.map((comment) => `// ${comment}`);
  if (steps.length === 0) return above.join("\n");
  const texts = steps.map(({ moves, comments }, index) => {
    if (comments.length === 0) return moves;
    const comment = comments.join("; ");
    return index === steps.length - 1 ? `${moves} // ${comment}` : `${moves} /* ${comment} */`;
  });
  return [" \\\n  ", " "]
    .map((joiner) => [...above, (label && `${label}: `) + texts.join(joiner)].join("\n"))
    .find((text) => {
      const sheet = standaloneSheet({ size, text });
      const [only, ...others] = sheet.algs;
      const alg = only && others.length === 0 && sheet.validAlg(only);
      return alg && (only.entry.labels[0]?.text ?? "") === label && movesText(movesOf(alg)) === expansion;
    });
}

/** Sanitises a link's text: one line, spaced so that it cannot start or end a comment or break the line. */
function sanitise(words: string): string {
  const text = words
    .replace(/[\s\p{Cc}]+/gu, " ")
    .replace(/(?<![\s\\])[\s\\]+$/, "")
    .trim();
  const joints = toPlain(text).matchAll(/\*(?=\/)|\/(?=\*)|<(?=br)/gi);
  const cuts = [0, ...Array.from(joints, ({ index }) => index + 1)];
  return cuts.map((cut, index) => text.slice(cut, cuts[index + 1])).join(" ");
}

/** The parameters of a link, decoded but not yet parsed as moves. */
interface LinkFields {
  readonly size: number;
  readonly title: string;
  readonly setup: string;
  /** Whether the setup makes the position after the alg, and not the one before it. */
  readonly endsInSetup: boolean;
  readonly alg: string;
}

const SITE = String.raw`(?:https?://)?(?:(?:www|alpha|beta)\.)?(twizzle\.net|alg\.cubing\.net)(?=[/?]|$)`;
const ADDRESS = new RegExp(String.raw`^${SITE}[^?]*(?:\?(.*))?$`, "is");
const ADDRESS_IN_TEXT = new RegExp(String.raw`(?<![\w./@=-])${SITE}[^\s"<>|\x60]*`, "gi");

/** The Twizzle and alg.cubing.net links in a text, without the punctuation that follows them. */
export function findLinks(text: string): Span[] {
  return Array.from(text.matchAll(ADDRESS_IN_TEXT), ({ index, 0: found }) => ({
    start: index,
    end: index + withinBrackets(found).replace(/(?<![.,;!])[.,;!]+$/, "").length,
  }));
}

function readAddress(link: string): LinkFields {
  const [, site, query = ""] = ADDRESS.exec(link) ?? [];
  if (!site) throw new AlgsmithError(`${quoted(link)} is not a link to Twizzle or alg.cubing.net.`);
  const parameters = parametersOf(query);
  const get = (...keys: string[]): string => keys.map((key) => parameters.get(key)).find(Boolean) ?? "";

  const size = sizeOf(get("puzzle"), get("puzzle-description"));
  const isTwizzle = site.toLowerCase() === "twizzle.net";
  const endsInSetup = isTwizzle
    ? get("setup-anchor", "experimental-setup-anchor") === "end"
    : ["alg", "reconstruction-end-with-setup"].includes(get("type"));
  const [setup, alg] = isTwizzle
    ? [get("setup-alg", "experimental-setup-alg"), get("alg")]
    : [unescapeAlg(get("setup")), unescapeAlg(get("alg"))];
  return { size, title: sanitise(get("title")), endsInSetup, setup, alg };
}

/** Up to the first bracket that closes one opened before the link, as in Markdown's `[text](link)`. */
function withinBrackets(link: string): string {
  let depth = 0;
  for (const { index, 0: bracket } of link.matchAll(/[()[\]]/g)) {
    depth += "([".includes(bracket) ? 1 : -1;
    if (depth < 0) return link.slice(0, index);
  }
  return link;
}

function parametersOf(query: string): Map<string, string> {
  const parameters = new Map<string, string>();
  for (const pair of query.replace(/#.*/s, "").split(/&(?:amp;)?/)) {
    const [key = "", ...value] = pair.split("=");
    try {
      parameters.set(key, decodeURIComponent(value.join("=").replaceAll("+", " ")));
    } catch {
      throw new AlgsmithError(`Its ${quoted(key)} has a broken % escape. Was it cut short?`);
    }
  }
  return parameters;
}

function sizeOf(puzzle: string, description: string): number {
  const cuts = /^c(?: f [\d.]+)+$/.test(description)
    ? description.split(" f ").slice(1).map(Number)
    : undefined;
  const layers = cuts && String(2 * cuts.length + (cuts.includes(0) ? 0 : 1));
  const name = puzzle || (layers ? [layers, layers, layers].join("x") : description) || "3";
  const size = readCubeSize(name);
  if (size.ok) return size.value;
  throw new AlgsmithError(
    size.code === "limit" ? size.message : `It is for ${quoted(name)}, and Algsmith reads only cubes.`,
  );
}

/** alg.cubing.net writes a prime as `-` and a space as `_`. Links made by other tools leave `2-3Rw` as it is. */
function unescapeAlg(alg: string): string {
  const characters: Record<string, string> = { "-": "'", _: " ", "&#45;": "-", "&#95;": "_", "&#2b;": "+" };
  return alg.replace(/(?<!\d)-|-(?!\d)|_|&#(?:45|95|2b);/g, (escape) => characters[escape]!);
}
