import type * as vscode from "vscode";
import { asHeld, GOAL_TITLES, stickerString } from "../../core/puzzle/index.js";
import type { SearchQuestion } from "../../protocol/questions.js";
import type { SearchEvent } from "../../protocol/search.js";
import { isSameState, type FromSolver } from "../../protocol/solver.js";
import { dataOfState, stateOfData, type StateAtCursor } from "../../protocol/values.js";
import type { Server } from "../server.js";
import { fileNameOf } from "../sheets/document.js";
import { applyEditsOrThrow, emptyRange, moveCursor, plainRange } from "../sheets/edits.js";
import { insertExcerpt, type Inserter } from "../sheets/insertion.js";
import { leadsTo, placeSolve, scrambleFrom } from "./placement.js";

type SolutionInsertion = Extract<FromSolver, { type: "insertSolution" }>;
type Insertion = SolutionInsertion | Extract<FromSolver, { type: "insertScrambles" }>;

/** Writes into the sheet in view, as one step of undo. The panel keeps the focus. */
export async function insert(insertion: Insertion, server: Server, inserter: Inserter): Promise<void> {
  if (insertion.type === "insertScrambles") {
    const text = insertion.scrambles.map((scramble) => `Scramble: ${scramble}`).join("\n");
    return insertExcerpt(await inserter.showSheet(), { size: insertion.size, text });
  }
  const active = inserter.activeSheet.editor;
  if (active && (await continueSheet(server, active, insertion))) return;

  const solve = { size: insertion.start.size, text: await standaloneText(server, insertion) };
  const editor = await inserter.showSheet();
  const { document, selection } = editor;
  const { range, excerpt } = placeSolve(solve, document.getText(), fileNameOf(document.uri), selection.end);
  await insertExcerpt(editor, excerpt, range);
}

/** Writes a step or an alternative where the sheet has the state: at the cursor, or where it was read. False if at neither. */
async function continueSheet(
  server: Server,
  editor: vscode.TextEditor,
  insertion: SolutionInsertion,
): Promise<boolean> {
  const uri = editor.document.uri.toString();
  const { origin, moves } = insertion;
  const positions = [plainRange(editor.selection).end, ...(origin?.uri === uri ? [origin.position] : [])];
  for (const position of positions) {
    const here = await server.request("algsmith/stateAt", { uri, position });
    const question = here && questionAnswered(insertion, here);
    if (!question) continue;
    const range = emptyRange(position);
    const plan = await server.tryRequest("algsmith/planSearch", { uri, range, question });
    if (!plan.ok || !plan.value) continue;
    const placement = question.type === "other-moves" ? "alternative" : "insert";
    const answer = { question, moves, placement, ranges: [range], searches: plan.value.searches } as const;
    const placed = await server.tryRequest("algsmith/placeAnswer", { uri, ...answer });
    if (!placed.ok || !placed.value) continue;
    await applyEditsOrThrow(editor.document, placed.value);
    moveCursor(editor, placed.value.cursor);
    return true;
  }
  return false;
}

/** The question that this solution would answer at a place in the sheet, if any. */
function questionAnswered(insertion: SolutionInsertion, here: StateAtCursor): SearchQuestion | undefined {
  const { start, goal } = insertion;
  if (goal && here.case && isSameState(here.case, start)) return { type: "other-moves", moves: "" };
  if (!isSameState(here.state, start)) return undefined;
  if (goal === "solved") return { type: "solve" };
  // As stages, these are steps of an FMC attempt, which are written with what only their own search gives.
  return goal && start.size === 3 && !["eo", "dr", "htr"].includes(goal)
    ? { type: "stage", stage: goal }
    : { type: "solve", stepName: stepNameOf(insertion) };
}

/** The solution under a scramble for its state. Without one it is a comment, or it would be read as part of another solve. */
async function standaloneText(server: Server, insertion: SolutionInsertion): Promise<string> {
  // In a fewest-moves solve, parentheses would mean the inverse scramble.
  const moves = insertion.moves.replace(/[()]/g, "");
  const scramble = await scrambleFor(server, insertion);
  const name = stepNameOf(insertion);
  return scramble
    ? `Scramble: ${scramble}\n${moves} // ${name}`
    : `// State: ${stickerString(stateOfData(insertion.start))}\n// ${name}: ${moves}`;
}

async function scrambleFor(
  server: Server,
  { start, scramble, moves }: SolutionInsertion,
): Promise<string | undefined> {
  const state = stateOfData(start);
  const known = scramble && leadsTo(scramble, state) ? scramble : scrambleFrom(moves, state);
  if (known !== undefined || start.size !== 3) return known;
  let solution = "";
  const onEvent = (event: SearchEvent): void => {
    if (event.type === "solutions") solution = event.solutions.at(-1)!.moves;
  };
  await server.runJob({ solver: "two-phase", start: dataOfState(asHeld(state)) }, { onEvent });
  return scrambleFrom(solution, state);
}

function stepNameOf({ goal }: SolutionInsertion): string {
  return goal === "solved" ? "solution" : goal ? GOAL_TITLES[goal] : "step";
}
