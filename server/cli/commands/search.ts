import { pathToFileURL } from "node:url";
import type { Hands, Ranking } from "../../../core/analysis/index.js";
import { isError } from "../../../core/notation/index.js";
import type { TextPosition } from "../../../core/sheet/index.js";
import { AlgsmithError, counted, ok, unwrap } from "../../../core/util/index.js";
import { missingAlgLines, type MissingAlg } from "../../../protocol/algset.js";
import type { ChainLimits, StepChoice } from "../../../protocol/fmc.js";
import { PlanResults } from "../../../protocol/planResults.js";
import type { SearchQuestion, GoalStage } from "../../../protocol/questions.js";
import type { SearchPlan } from "../../../protocol/search.js";
import { createService, type Service } from "../../../service/service.js";
import { nodePlatform } from "../../platform/node/platform.js";
import { checkMovesOption } from "../algInput.js";
import type { FileLocation } from "../arguments.js";
import { EXIT, printable, printLine, raiseExitCode, warn, refuseCall } from "../output.js";
import { SearchSession, type SessionOptions } from "../searchSession.js";
import { readTextFile, type EncodingOption } from "../sheetInput.js";

export type SheetSearch = Exclude<SearchQuestion["type"], "stage" | "scramble"> | "step" | "missing";

interface SheetSearchOptions extends SessionOptions, EncodingOption, ChainLimits, StepChoice {
  readonly goal?: GoalStage;
  readonly moves?: string;
  readonly exact?: boolean;
  readonly rank?: Ranking;
  readonly limit: number;
  readonly hands: Hands;
  readonly json?: boolean;
}

interface Cursor {
  readonly uri: string;
  readonly position: TextPosition;
}

/** Runs one of the editor's searches at a place in a sheet, and prints the answers. The file is not changed. */
export async function search(
  what: SheetSearch,
  place: FileLocation,
  options: SheetSearchOptions,
): Promise<void> {
  const service = createService(nodePlatform());
  const cursor = await openAt(service, place, options);
  const label = `${place.path}:${place.line}`;
  const refuse = (message: string): never => {
    throw new AlgsmithError(`${label}: ${message}`);
  };
  if (what === "missing") {
    const algs = await SearchSession.during(options, (session) =>
      findMissing(service, session, cursor, options),
    );
    if (!algs)
      return refuse("this section is no known set of cases or letter pairs. Name one with @kind or @buffer.");
    if (options.json) printLine(JSON.stringify({ algs }));
    else for (const line of algs.flatMap(missingAlgLines)) printLine(printable(line));
    return;
  }
  const { sheet } = service.documents.get(cursor.uri)!;
  const scope = sheet.scopeAt(cursor.position.line);
  if (scope) checkMovesOption(options.moves, scope.puzzle);
  // The editor underlines a wrong alg. The CLI must warn that the search starts from a mistake.
  for (const { problem, place: row } of sheet.findings)
    if (row.line === cursor.position.line && isError(problem)) warn(`${label}: ${problem.message}`);
  const question =
    (await questionFor(what, service, cursor, options)) ??
    refuse(
      what === "step" ? "no cross, pair or block comes next here." : "no cycle of stickers is named here.",
    );
  const range = { start: cursor.position, end: cursor.position };
  const plan = await service.request("algsmith/planSearch", { uri: cursor.uri, range, question });
  if (!plan.ok) return refuse(plan.message);
  await SearchSession.during(options, (session) => printAnswers(session, plan.value!, options));
}

/** Without a column, the cursor is at the end of the line. */
async function openAt(
  service: Service,
  { path, line, column }: FileLocation,
  options: EncodingOption,
): Promise<Cursor> {
  const text = await readTextFile(path, options);
  const uri = pathToFileURL(path).href;
  service.documents.open({ uri, version: 1, languageId: "plaintext", text });
  const { sheet } = service.documents.get(uri)!;
  if (line > sheet.lineCount) refuseCall(`${path} has no line ${line}.`);
  const character = Math.min((column ?? Infinity) - 1, sheet.lineText(line - 1).length);
  return { uri, position: { line: line - 1, character } };
}

async function questionFor(
  type: Exclude<SheetSearch, "missing">,
  service: Service,
  cursor: Cursor,
  { goal, moves, exact, hands, step, axis, niss, eo, dr, seconds }: SheetSearchOptions,
): Promise<SearchQuestion | undefined> {
  const settings = service.settings.learning;
  switch (type) {
    case "step": {
      const stage = goal ?? unwrap(await service.request("algsmith/nextStage", cursor));
      return stage ? { type: "stage", stage } : undefined;
    }
    case "shorter":
      return { type, exact };
    case "other-moves":
      return { type, moves: moves!, exact };
    case "commutator": {
      const cycle = unwrap(await service.request("algsmith/cycleAt", cursor));
      return cycle === null ? undefined : { type, cycle, hands, moves };
    }
    case "fmc-step":
      return { type, step, axis, niss };
    case "fmc-solve":
      return { type, limits: { niss, eo, dr, seconds } };
    case "learnt":
      return { type, settings };
    case "named":
      return { type, settings, algs: unwrap(await service.request("algsmith/knownAlgs", { closed: [] })) };
    default:
      return { type };
  }
}

async function printAnswers(
  session: SearchSession,
  plan: SearchPlan,
  options: SheetSearchOptions,
): Promise<void> {
  const results = new PlanResults(plan);
  const outcome = await session.run({ solver: "plan", plan, hands: options.hands }, (event) => {
    results.receive(event);
    if (event.type === "slowProof") session.sayOnce(`${results.notice!} Ctrl+C takes the best so far.`);
  });
  results.finish(ok(outcome));
  if (results.found.length === 0) raiseExitCode(EXIT.problemsFound);
  const best = results.ranked(options.rank ?? plan.ranking ?? "length").slice(0, options.limit);
  const answers = best.map(({ text, length, effort, remark }) => ({ moves: text, length, effort, remark }));
  if (options.json) {
    printLine(JSON.stringify({ title: plan.title, status: results.status, answers }));
    return;
  }
  for (const { moves, remark } of answers.filter(({ length }) => length > 0))
    printLine(printable(remark ? `${moves} // ${remark}` : moves));
  session.sayOnce(printable(`${plan.title}. ${results.status}`));
}

/** An alg for each case or letter pair that the section lacks. Undefined if the section is not a known set. */
async function findMissing(
  service: Service,
  session: SearchSession,
  { uri, position }: Cursor,
  { hands }: SheetSearchOptions,
): Promise<MissingAlg[] | undefined> {
  const address = { uri, line: position.line, level: null, topic: null };
  const cases = unwrap(await service.request("algsmith/missingJobs", address));
  const pairs = unwrap(await service.request("algsmith/missingPairs", address));
  const algs: MissingAlg[] = [];
  if (cases) {
    await session.run({ solver: "missing-cases", jobs: cases.jobs, hands }, (event) => {
      if (event.type === "missingAlgs") algs.push(...event.algs);
    });
  } else if (pairs) {
    const { size, lowercase, cycles } = pairs;
    const names = cycles.values();
    await session.run({ solver: "commutators", size, lowercase, cycles, hands, count: 1 }, (event) => {
      if (event.type !== "solutions") return;
      const name = names.next().value!;
      if (event.solutions[0]) algs.push({ name, moves: event.solutions[0].moves });
    });
  } else return undefined;
  const unsolved = (cases?.count ?? pairs!.cycles.length) - algs.length;
  const reason = session.interruption.aborted ? "stopped with no alg yet" : "no alg was found";
  if (unsolved > 0) warn(`${reason} for ${counted(unsolved, "case")}.`);
  const skipped = pairs ? pairs.occupied + pairs.placeless : 0;
  if (skipped > 0) warn(`left out ${counted(skipped, "missing pair")} for which the sheet has no free cell.`);
  return algs;
}
