import type * as vscode from "vscode";
import {
  CubePuzzle,
  cubesOnlyMessage,
  isCubeAlg,
  puzzleNamed,
  readAlg,
  readHold,
  type Alg,
  type Hold,
  type Puzzle,
} from "../../core/puzzle/index.js";
import { AlgsmithError } from "../../core/util/index.js";
import type { Server } from "../server.js";
import { selectionsIn } from "./edits.js";

export interface ChosenAlg<Chosen extends Alg<Puzzle> = Alg> {
  readonly alg: Chosen;
  readonly label: string | undefined;
  readonly hold: Hold | undefined;
}

/** The cube alg at the cursor, or its selected part. Throws an `AlgsmithError` if there is none. */
export async function algAt(server: Server, editor: vscode.TextEditor | undefined): Promise<ChosenAlg> {
  const { alg, ...rest } = await anyAlgAt(server, editor);
  if (!isCubeAlg(alg)) throw new AlgsmithError(cubesOnlyMessage("this", alg.puzzle));
  return { alg, ...rest };
}

/** Like `algAt`, for any puzzle. */
export async function anyAlgAt(
  server: Server,
  editor: vscode.TextEditor | undefined,
): Promise<ChosenAlg<Alg<Puzzle>>> {
  if (!editor || !server.serves(editor.document)) throw new AlgsmithError("no alg sheet is open.");
  const { uri, ranges } = selectionsIn(editor);
  const answer = await server.request("algsmith/selectedAlgs", { uri, ranges: ranges.slice(0, 1) });
  const [first] = answer?.algs ?? [];
  if (!first && answer?.otherAlg) {
    const { puzzle, text, label } = answer.otherAlg;
    return { alg: readAlg(text, puzzleNamed(puzzle)).alg, label: label ?? undefined, hold: undefined };
  }
  if (!first)
    throw new AlgsmithError(answer?.unreadable ? "the alg has an error." : "there is no alg at the cursor.");
  const { alg } = readAlg(first.text, CubePuzzle.of(first.size, first.lowercase));
  return { alg, label: first.label ?? undefined, hold: readHold(first.hold ?? "") };
}
