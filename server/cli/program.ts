// The commands, with their arguments and options. Each command's code is in `commands/`.

import { Argument, Command, Option } from "commander";
import { RANKINGS } from "../../core/analysis/index.js";
import { RECOGNITION_KINDS } from "../../core/cases/index.js";
import {
  DEFAULT_LEARNING_MEGABYTES,
  DEFAULT_REACH,
  MAX_LESSON_LENGTH,
  MAX_LEARNING_MEGABYTES,
  MAX_REACH,
} from "../../core/finders/index.js";
import { PALETTE_NAMES, VIEWS } from "../../core/picture/index.js";
import { GOAL_NAMES } from "../../core/puzzle/index.js";
import { SCRAMBLE_KINDS } from "../../core/scramble/index.js";
import { TRANSFORMS, TRANSFORMS_WITH_ARGUMENT } from "../../core/transform/index.js";
import { DEFAULT_CHAIN_LIMITS, MAX_STEP_DEPTH } from "../../protocol/fmc.js";
import { TABLE_NAMES } from "../../protocol/search.js";
import { MAX_DEPTH, MAX_SOLUTIONS } from "../../service/search/limits.js";
import * as parse from "./arguments.js";
import type { SheetSearch } from "./commands/search.js";
import {
  choice,
  encodingOption,
  handsOption,
  limitOptions,
  nissOption,
  stepOptions,
  withEngineOptions,
  withMethodOptions,
  withPuzzleOptions,
} from "./options.js";

const ALG = 'the alg, or "-" to read one from each line of standard input';
const STATE = 'a scramble or a sticker string, or "-" to read one from each line of standard input';
const MAX_COMMUTATORS = 200;

export function createProgram(version: string): Command {
  const program = new Command("algsmith")
    .description("Rubik's cube algorithms as code.")
    .version(version)
    .exitOverride();

  program
    .command("check")
    .description("find the mistakes in sheets, workbooks and algsets")
    .argument("<files...>")
    .option("--json", "report as JSON")
    .option("--fix", "apply the safe fixes")
    .option("--unsafe-fixes", "also apply the fixes that may change what you meant")
    .option("--diff", "show the fixes as a diff, and write nothing")
    .addOption(encodingOption())
    .option("--hints", "list the hints too, as JSON always does")
    .action(lazy(() => import("./commands/check.js"), "check"));

  program
    .command("convert")
    .description("convert between .alg, .csv, .tsv, .xlsx, .md, .json and printable .html")
    .argument("<in>", "a sheet, a workbook or a JSON algset")
    .argument("<out>", "the file to write; its extension chooses the format")
    .addOption(choice("--palette <name>", "the sticker colours in pictures", PALETTE_NAMES))
    .addOption(encodingOption())
    .option("--force", "replace the file if it exists")
    .action(lazy(() => import("./commands/convert.js"), "convert"));

  withPuzzleOptions(program.command("info"))
    .description("count an alg's moves and say what it does")
    .argument("<alg...>", ALG)
    .option("--json", "report as JSON")
    .action(lazy(() => import("./commands/info.js"), "info"));

  withPuzzleOptions(program.command("transform"))
    .description("rewrite an alg")
    .argument("<steps>", "one step, or several joined by commas")
    .argument("<alg...>", ALG)
    .option("--fixpoint", "repeat the steps until nothing changes")
    .addHelpText("after", stepsHelp)
    .action(lazy(() => import("./commands/transform.js"), "transform"));

  withPuzzleOptions(program.command("image"))
    .description("draw a puzzle after an alg: as SVG, or as a coloured net on a terminal")
    .argument("<alg...>", ALG)
    .option("--case", "draw the case that the alg solves instead")
    .addOption(choice("--view <view>", "how to draw it", VIEWS))
    .option("--mask <mask>", "grey out all but a stage or some pieces", parse.mask)
    .option("--hold <colours>", "the colours on top and in front", parse.hold)
    .addOption(choice("--palette <name>", "the sticker colours", PALETTE_NAMES))
    .option("--angle <yaw,pitch>", "where the isometric view looks from", parse.angle)
    .option("--arrows", "in the top view, show where each piece belongs")
    .option("--no-arrows", "leave the arrows out of a PLL case")
    .option("--size <pixels>", "the width", parse.positiveInteger)
    .option("--out <file>", "write the SVG to a file")
    .option("--force", "replace that file if it exists")
    .action(lazy(() => import("./commands/image.js"), "image"));

  declareSearches(program);
  declareFinders(program);
  declareFmc(program.command("fmc").description("work on a fewest-moves attempt"));
  declareBlindfold(program.command("bld").description("solve blindfolded with your own sheet"));

  program
    .command("recognise")
    .description("say which stickers tell the cases of a set apart")
    .addArgument(
      new Argument("<set>", `one of ${RECOGNITION_KINDS.join(", ")}`).argParser(parse.recognitionKind),
    )
    .argument("[cases...]", 'only these cases or families: "Ga, Gb, T"')
    .option("--json", "report as JSON, with every state")
    .action(lazy(() => import("./commands/recognise.js"), "recognise"));

  program
    .command("replay")
    .description("decode the face turns in a smart cube's saved Bluetooth traffic")
    .argument("<capture>", "a file from Save Bluetooth Log")
    .option("--times", "add each turn's milliseconds from the first")
    .action(lazy(() => import("./commands/replay.js"), "replayCapture"));

  program
    .command("stats")
    .description("give the averages and phases of each list of solves")
    .argument("[file]", "a history or an export of csTimer; by default your own history")
    .option("--json", "report as JSON")
    .action(lazy(() => import("./commands/stats.js"), "stats"));

  program
    .command("calibrate")
    .description("fit the costs of effort to your own drills on a smart cube")
    .addOption(handsOption().default("right"))
    .option("--json", "report as JSON")
    .action(lazy(() => import("./commands/calibrate.js"), "calibrate"));

  program
    .command("lsp")
    .description("run the language server")
    .option("--stdio", "talk over standard input and output (the default)")
    .option("--node-ipc", "talk to a parent Node process")
    .option("--clientProcessId <id>", "stop when that process does")
    .action(lazy(() => import("./commands/lsp.js"), "lsp"));

  return program;
}

/** Declares the commands that use the search engine. */
function declareSearches(program: Command): void {
  withEngineOptions(withPuzzleOptions(program.command("solve")))
    .description("solve a cube, or a step of it")
    .argument("<state...>", STATE)
    .option("--optimal", "find a proven shortest solution")
    .option("--moves <moves>", 'turn only these: "R U F"')
    .option("--goal <goal>", "reach a step, such as cross, or solve some pieces")
    .addOption(new Option("--target <state>", "reach this state").conflicts("goal"))
    .addOption(
      new Option("--colours <colours>", 'start a solve on each of these: "white yellow", or "all"')
        .argParser(parse.colours)
        .conflicts(["optimal", "target", "startsWith", "auf", "all", "rank", "improve"]),
    )
    .option(
      "--hold <colours>",
      "for --colours: the top and front while scrambling (default: white green)",
      parse.hold,
    )
    .option("--starts-with <moves>", "begin with these moves")
    .option("--auf", "turns of U are free before and after")
    .option("--depth <moves>", "the longest solution wanted", parse.integerIn(0, MAX_DEPTH))
    .option("--all", "every shortest solution; with --depth but not --optimal, every one up to that")
    .option("--limit <count>", "as --all, but no more than so many", parse.integerIn(1, MAX_SOLUTIONS))
    .addOption(choice("--rank <by>", "what makes a solution the best", RANKINGS))
    .addOption(handsOption().default("right"))
    .addOption(
      new Option("--improve <seconds>", "go on looking for a shorter solution for so long")
        .argParser(parse.seconds)
        .conflicts(["optimal", "moves", "goal", "startsWith", "auf", "all", "limit", "rank"]),
    )
    .option("--json", "report as JSON")
    .action(lazy(() => import("./commands/solve.js"), "solve"));

  const scramble = withEngineOptions(withPuzzleOptions(program.command("scramble")))
    .description("make scrambles, one a line")
    .option("--count <count>", "how many", parse.positiveInteger)
    .option("--seed <text>", "draw the same states every time")
    .addOption(choice("--kind <kind>", "what to scramble", SCRAMBLE_KINDS))
    .option(
      "--length <moves>",
      "how many random moves, or the most that an easy cross needs",
      parse.positiveInteger,
    )
    .option("--case <case>", 'a name such as "PLL Ua", or an alg that solves the case')
    .optionsGroup("For --kind bld:")
    .option("--pairs <pairs>", 'letter pairs that the memo must have: "AB DV", or slowest or newest')
    .option("--targets <range>", "how many targets the memo has: 20, or 18-22")
    .option("--breaks <range>", "how many cycle breaks it has")
    .option("--parity", "only scrambles with parity")
    .option("--no-parity", "only scrambles without")
    .action(lazy(() => import("./commands/scramble.js"), "scramble"));
  withMethodOptions(scramble);

  declareSheetSearches(
    program.command("search").description("run the editor's searches at a line of a sheet"),
  );

  withEngineOptions(program.command("batch"))
    .description("generate a whole algset, as a sheet")
    .argument("[job]", "a .algset.json file")
    .option("--preset <name>", "run a preset, such as PLL or ZBLL, in place of a file")
    .option("--json", "report as JSON")
    .option("--keep <count>", 'how many algs to keep a case, or "all"', parse.keep)
    .option("--out <file>", "write a .alg, .xlsx, .csv, .tsv, .md, .json or printable .html file")
    .option("--force", "replace that file if it exists")
    .option("--shard <I/N>", "do one share of the work, and report it as JSON for merge", parse.shard)
    .addOption(handsOption())
    .addOption(
      new Option("--estimate", "only say how much time and memory the job needs").conflicts(["out", "shard"]),
    )
    .option("--afresh", "ignore what an earlier run of this job saved")
    .action(lazy(() => import("./commands/batch/batch.js"), "batch"))
    .command("merge")
    .description("join all the shards of a job; takes --json, --keep, --out and --force")
    .argument("<files...>")
    .action(lazy(() => import("./commands/batch/batch.js"), "mergeShards"));

  const tables = program.command("tables").description("look after the solvers' tables");
  withEngineOptions(tables.command("build"))
    .description("build a solver's large table, which makes it quicker")
    .addArgument(new Argument("<solver>").choices(TABLE_NAMES))
    .action(lazy(() => import("./commands/tables.js"), "buildTable"));
  tables
    .command("list")
    .description("list the tables on disk")
    .action(lazy(() => import("./commands/tables.js"), "listTables"));
  tables
    .command("clear")
    .description("delete the tables on disk")
    .action(lazy(() => import("./commands/tables.js"), "clearTables"));
}

function declareSheetSearches(search: Command): void {
  const exact = new Option("--exact", "keep the alg's very effect, and not just its case");
  const moves = (): Option => new Option("--moves <moves>", 'turn only these: "R U F"');
  const goal = new Option("--goal <step>", "the step to solve, if not the one that comes next");
  // The `Record` type makes a new editor question a compile error until it is listed here.
  const searches: Record<SheetSearch, [description: string, ...options: Option[]]> = {
    solve: ["solve the cube from there"],
    optimal: ["find a proven shortest solution from there"],
    step: ["solve a cross, a pair or a block", goal.choices(GOAL_NAMES.filter((name) => name !== "solved"))],
    shorter: ["find shorter algs for the alg's case", exact],
    "other-moves": ["solve the alg's case in other moves", moves().makeOptionMandatory(), exact],
    "case-scramble": ["make scrambles that the alg solves"],
    commutator: ["find commutators for the line's letter pair or cycle", moves()],
    insertions: ["finish an FMC skeleton by insertions, or shorten a solution"],
    "fmc-step": [
      "list the next steps of an FMC attempt, each with its best finish",
      ...stepOptions(DEFAULT_CHAIN_LIMITS.niss),
    ],
    "fmc-solve": ["finish an FMC attempt by way of EO and DR", ...limitOptions()],
    learnt: ["solve with the learning solver"],
    named: ["solve with the named algs of this sheet, and of sheets that were learnt"],
    missing: ["find an alg for each case or letter pair that the section lacks"],
  };
  const run = lazy(() => import("./commands/search.js"), "search");
  for (const [what, [description, ...extraOptions]] of Object.entries(searches)) {
    const command = search.command(what).description(description);
    command.argument("<file:line[:column]>", "the cursor; by default at the end of the line", parse.place);
    for (const option of extraOptions) command.addOption(option);
    if (what !== "missing") {
      command.option("--limit <count>", "how many answers to print", parse.positiveInteger, 10);
      command.addOption(choice("--rank <by>", "what makes an answer the best", RANKINGS));
    }
    withEngineOptions(command)
      .addOption(handsOption().default("right"))
      .addOption(encodingOption())
      .option("--json", "report as JSON")
      .action((place, options) => run(what, place, options));
  }
}

/** Declares `find`, `explain` and `learn`. */
function declareFinders(program: Command): void {
  const find = program.command("find").description("find commutators or insertions");
  withPuzzleOptions(find.command("comm"))
    .description("list commutators, the easiest first")
    .argument(
      "<cycle...>",
      'three stickers to cycle, "UFR UBR RDF", two pieces to twist or flip, or two swaps, "UFR RDF, UF UR"; "-" reads one from each line of standard input',
    )
    .option("--moves <moves>", 'turn only these: "R U D"')
    .option("--count <count>", "how many", parse.integerIn(1, MAX_COMMUTATORS), 10)
    .addOption(handsOption().default("right"))
    .option("--json", "report as JSON")
    .action(lazy(() => import("./commands/find.js"), "findCommutators"));
  find
    .command("insertions")
    .description("solve what an FMC skeleton leaves in the fewest moves, or shorten a solution")
    .argument("<scramble>")
    .argument("<skeleton>", "moves in parentheses are on the inverse scramble")
    .option("--json", "report as JSON")
    .action(lazy(() => import("./commands/find.js"), "findInsertions"));

  withPuzzleOptions(program.command("explain"))
    .description("solve a cube by commutators, as a sheet that explains each step")
    .argument("<state...>", STATE)
    .addOption(handsOption().default("right"))
    .action(lazy(() => import("./commands/explain.js"), "explain"));

  declareLearning(program.command("learn").description("use the solver that remembers what it has solved"));
}

function declareFmc(fmc: Command): void {
  const declare = (name: string, description: string, options: readonly Option[]): Command => {
    const command = fmc.command(name).description(description);
    for (const option of options) command.addOption(option);
    return withEngineOptions(command).option("--json", "report as JSON");
  };
  const depth = new Option("--depth <moves>", "list every step up to this length, and not just the shortest");
  declare("steps", "list the shortest ways to do a step", [
    ...stepOptions("never"),
    depth.argParser(parse.integerIn(0, MAX_STEP_DEPTH)),
  ])
    .argument(
      "<attempt...>",
      'the scramble and the moves so far, with those on the inverse in parentheses; "-" reads one from each line of standard input',
    )
    .action(lazy(() => import("./commands/fmc.js"), "steps"));
  declare("solve", "find a short solution by way of EO and DR", limitOptions())
    .argument("<scramble...>", 'the scramble, or "-" to read one from each line of standard input')
    .action(lazy(() => import("./commands/fmc.js"), "solve"));
  declare("review", "say what each EO and DR could have led to, and which shorter ones were missed", [
    nissOption(DEFAULT_CHAIN_LIMITS.niss),
    encodingOption(),
  ])
    .argument("<file>", "a sheet with one attempt or several")
    .action(lazy(() => import("./commands/fmc.js"), "review"));
}

function declareBlindfold(bld: Command): void {
  const declare = (name: string, description: string): Command =>
    withMethodOptions(withPuzzleOptions(bld.command(name)))
      .description(description)
      .option("--json", "report as JSON");
  declare("memo", "give the letters to memorise")
    .argument("<scramble...>", STATE)
    .action(lazy(() => import("./commands/blindfold.js"), "memo"));
  declare("solve", "solve with your own algs, and generate those that you lack")
    .argument("<scramble...>", STATE)
    .addOption(handsOption().default("right"))
    .action(lazy(() => import("./commands/blindfold.js"), "solve"));
  declare("review", "find the alg at which an attempt went wrong")
    .argument("<scramble>")
    .argument("<moves>", "every turn that was made after the scramble")
    .action(lazy(() => import("./commands/blindfold.js"), "review"));
  declare("method", "say what is read from your sheets, and which algs they lack").action(
    lazy(() => import("./commands/blindfold.js"), "showMethod"),
  );
}

function declareLearning(learn: Command): void {
  const reach = (): Option =>
    new Option("--reach <moves>", "the most moves to try on the way to a known state")
      .argParser(parse.integerIn(0, MAX_REACH))
      .default(DEFAULT_REACH);
  const cap = (): Option =>
    new Option("--cap <MB>", "the most that its memory may take on disk")
      .argParser(parse.integerIn(1, MAX_LEARNING_MEGABYTES))
      .default(DEFAULT_LEARNING_MEGABYTES);

  learn
    .command("train")
    .description("solve and remember states that it does not know")
    .argument("<from>", "the shortest scrambles", parse.integerIn(1, MAX_LESSON_LENGTH))
    .argument("<to>", "the longest", parse.integerIn(1, MAX_LESSON_LENGTH))
    .argument("<count>", "how many of each length", parse.positiveInteger)
    .option("--seed <text>", "draw the same states every time")
    .addOption(reach())
    .addOption(cap())
    .action(lazy(() => import("./commands/learn.js"), "train"));
  learn
    .command("sheet")
    .description("learn the named algs of sheets, workbooks or algsets")
    .argument("<files...>")
    .addOption(encodingOption())
    .addOption(cap())
    .action(lazy(() => import("./commands/learn.js"), "teach"));
  learn
    .command("solve")
    .description("solve a 3x3x3 with what it has learnt")
    .argument("<state...>", STATE)
    .option("--best", "give the best solution that it can reach, and not the first")
    .addOption(reach())
    .addOption(cap())
    .option("--json", "report as JSON")
    .action(lazy(() => import("./commands/learn.js"), "solve"));
  learn
    .command("stats")
    .description("say what it knows")
    .option("--json", "report as JSON")
    .action(lazy(() => import("./commands/learn.js"), "stats"));
  learn
    .command("forget")
    .description("delete all that it has learnt")
    .action(lazy(() => import("./commands/learn.js"), "forget"));
}

/** An action that loads its module only when it runs, for a quick start. It is given the arguments, then the options. */
function lazy<Name extends string>(
  load: () => Promise<Record<NoInfer<Name>, Action>>,
  name: Name,
): (...args: unknown[]) => Promise<void> {
  return async (...args) => (await load())[name](...(args as never[]));
}

type Action = (...args: never[]) => void | Promise<void>;

function stepsHelp(): string {
  const withArgument = TRANSFORMS_WITH_ARGUMENT.map(({ name, title, example }) => ({
    name: `${name}=${example}`,
    title,
  }));
  return [
    "\nSteps:",
    ...[...TRANSFORMS, ...withArgument].map(({ name, title }) => `  ${name.padEnd(28)}${title}`),
  ].join("\n");
}
