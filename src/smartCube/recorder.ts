import * as vscode from "vscode";
import { caseText, recognise } from "../../core/cases/index.js";
import { STANDARD_CUBE, stateAfter } from "../../core/puzzle/index.js";
import {
  endsInGesture,
  GESTURE_TURNS,
  Recording,
  untimedText,
  type Spelling,
  type TimedTurn,
} from "../../core/smartcube/index.js";
import { AlgsmithError } from "../../core/util/index.js";
import type { CubeUpdate } from "../../protocol/cubeLink.js";
import type { FoundInSheet } from "../../protocol/lookup.js";
import type { RecordedAlgView, RecorderView } from "../../protocol/smartCube.js";
import { attempt } from "../commands.js";
import { isEditable, TEXT_LANGUAGE } from "../files/foreignDocuments.js";
import type { Server } from "../server.js";
import { currentSettings } from "../settings.js";
import type { ActiveSheet } from "../sheets/activeSheet.js";
import { assertNotMisread, fileNameOf, markupOf } from "../sheets/document.js";
import { plainRange } from "../sheets/edits.js";
import { bringIntoView } from "../sheets/insertion.js";
import { focusSheet } from "../sheets/showing.js";
import { LiveText } from "./liveText.js";
import { smartCubeSettings } from "./settings.js";

/** An alg that is being turned. Its place in the document is found once the previous alg has been written. */
interface OpenRecording {
  readonly recording: Recording;
  readonly text: Promise<LiveText>;
}

/** Writes the moves of the stream at the cursor, an alg at a time. */
export class Recorder implements vscode.Disposable {
  isRecording = false;
  lastAlg: RecordedAlg | undefined;
  private open: OpenRecording | undefined;
  private finishing = Promise.resolve();
  private recentTurns: TimedTurn[] = [];
  private pauseTimer: ReturnType<typeof setTimeout> | undefined;

  constructor(
    private readonly server: Server,
    private readonly activeSheet: ActiveSheet,
    private readonly onChange: () => void,
    private readonly onFinish: (alg: RecordedAlg) => unknown,
  ) {}

  get view(): RecorderView {
    const moves = untimedText(this.open?.recording.guess() ?? []);
    return { isRecording: this.isRecording, moves, take: this.lastAlg?.view ?? null };
  }

  /** Starts or stops recording. Resolves once everything recorded has been written. */
  toggle(): Promise<void> {
    this.isRecording = !this.isRecording;
    this.endAlg();
    this.onChange();
    return this.finishing;
  }

  async spell(index: number): Promise<void> {
    await attempt("change the spelling", async () => this.lastAlg?.spell(index));
    this.onChange();
  }

  dispose(): void {
    clearTimeout(this.pauseTimer);
    this.lastAlg?.dispose();
  }

  onCubeUpdate(event: CubeUpdate): void {
    if (event.type === "turn") this.onTurn(event, event.isFromSmartCube);
    if (!this.open) return;
    if (event.type === "state" && event.cause === "lost") {
      void vscode.window.showWarningMessage(
        "Some turns never arrived, so the alg that was being recorded is incomplete.",
      );
    }
    if (event.type === "state" || (event.type === "status" && event.status.link.phase === "off"))
      this.endAlg();
    else if (event.type === "status" && event.status.link.phase === "reconnecting")
      clearTimeout(this.pauseTimer);
  }

  private onTurn(turn: TimedTurn, isFromSmartCube: boolean): void {
    const { gesture, endOnPause, pauseSeconds } = smartCubeSettings();
    this.recentTurns = [...this.recentTurns, turn].slice(-GESTURE_TURNS);
    if (gesture && endsInGesture(this.recentTurns)) {
      this.recentTurns = [];
      this.open?.recording.turns.splice(1 - GESTURE_TURNS);
      return void this.toggle();
    }
    if (!this.isRecording) return;

    const open = (this.open ??= this.beginAlg(isFromSmartCube));
    open.recording.turns.push(turn);
    const moves = open.recording.textOf(open.recording.guess());
    void this.write(open, async (text) => (text.isIntact ? text.show(moves) : this.stop(open)));
    clearTimeout(this.pauseTimer);
    if (endOnPause) this.pauseTimer = setTimeout(() => this.endAlg(), 1000 * pauseSeconds);
    this.onChange();
  }

  private beginAlg(hasOnlyFaceTurns: boolean): OpenRecording {
    const { keepTimes: keepsTimes, keepPauses: keepsPauses } = smartCubeSettings();
    const { hands } = currentSettings();
    const recording = new Recording({ hasOnlyFaceTurns, hands, keepsTimes, keepsPauses });
    const text = this.finishing.then(async () => {
      const editor = await this.editor();
      await assertNotMisread(editor.document);
      return new LiveText(editor, this.lastAlg?.endsAtCursorOf(editor) ?? false, this.onChange);
    });
    return { recording, text };
  }

  private endAlg(): void {
    const { open } = this;
    if (!open) return;
    this.open = undefined;
    clearTimeout(this.pauseTimer);
    this.finishing = this.write(open, async (text) => {
      const take = await RecordedAlg.of(open.recording, text, this.server);
      (take ? this.lastAlg : text)?.dispose();
      this.lastAlg = take ?? this.lastAlg;
      this.onChange();
      if (take) this.onFinish(take);
    });
  }

  /** Runs an edit. If it fails, the error message quotes the moves, so that they are not lost. */
  private async write(open: OpenRecording, task: (text: LiveText) => Promise<void>): Promise<void> {
    try {
      await task(await open.text);
    } catch (error) {
      // Stopping tries to write the alg once more.
      if (open === this.open) this.stop(open);
      else
        await attempt(`write ${untimedText(open.recording.guess())}`, () => Promise.reject(error as Error));
    }
  }

  private stop(open: OpenRecording): void {
    if (open === this.open) void this.toggle();
  }

  /** The editor to record into: the active sheet or text file. Source code and markup get a new sheet beside them. */
  private async editor(): Promise<vscode.TextEditor> {
    const inFront = this.activeSheet.textEditor;
    const takesMoves =
      inFront &&
      !markupOf(inFront.document) &&
      (this.server.serves(inFront.document) || isPlainText(inFront.document));
    const editor = await bringIntoView(takesMoves ? inFront : undefined, {
      viewColumn:
        vscode.window.tabGroups.all.find((group) => !group.isActive)?.viewColumn ?? vscode.ViewColumn.Beside,
      // A panel keeps the focus, since its keys may be turning the cube.
      preserveFocus: !vscode.window.activeTextEditor,
    });
    this.activeSheet.remember(editor);
    return editor;
  }
}

function isPlainText(document: vscode.TextDocument): boolean {
  return TEXT_LANGUAGE.test(document.languageId) && isEditable(document);
}

/** An alg that has been recorded into a sheet, and can still be spelt another way there. */
export class RecordedAlg implements vscode.Disposable {
  /** Writes the likeliest spelling. Undefined if every turn was undone. */
  static async of(recording: Recording, text: LiveText, server: Server): Promise<RecordedAlg | undefined> {
    const spellings = recording.spellings();
    const { moves } = spellings[0]!;
    await text.settle(recording.textOf(moves));
    if (moves.length === 0) return undefined;
    const params = {
      uri: text.document.uri.toString(),
      moves: untimedText(moves),
      except: plainRange(text.range),
    };
    // The alg is written whether or not the server answers.
    const duplicates = await server.request("algsmith/algsTurnedLike", params).catch(() => null);
    const twin = duplicates?.find(({ ms }) => ms !== null) ?? duplicates?.[0];
    return new RecordedAlg(recording, text, spellings, twin);
  }

  private chosen = 0;

  private constructor(
    private readonly recording: Recording,
    private readonly text: LiveText,
    private readonly spellings: readonly Spelling[],
    private readonly twin: FoundInSheet | undefined,
  ) {}

  get fileName(): string {
    return fileNameOf(this.text.document.uri);
  }

  get view(): RecordedAlgView {
    const { recording, spellings, twin, chosen } = this;
    const recognised = recognise(stateAfter(spellings[chosen]!.moves, STANDARD_CUBE));
    return {
      spellings: spellings.map(({ moves, effort }) => ({ text: untimedText(moves), effort })),
      chosen: this.text.isIntact ? chosen : null,
      caseName: recognised ? caseText(recognised) : null,
      ms: recording.ms,
      turnCount: recording.turns.length,
      twin: twin
        ? { line: twin.range.start.line + 1, label: twin.label, text: twin.text, ms: twin.ms }
        : null,
    };
  }

  /** Whether the cursor is still at the end of this alg. */
  endsAtCursorOf({ document, selection }: vscode.TextEditor): boolean {
    return (
      this.text.isIntact && document === this.text.document && selection.end.isEqual(this.text.range.end)
    );
  }

  async spell(index: number): Promise<void> {
    const spelling = this.spellings[index];
    if (!spelling) return;
    if (!this.text.isIntact) throw new AlgsmithError("the alg has been edited since it was recorded.");
    await this.text.settle(this.recording.textOf(spelling.moves));
    this.chosen = index;
  }

  async showTwin(): Promise<void> {
    if (this.twin) await focusSheet(this.twin.uri, this.twin.range);
  }

  dispose(): void {
    this.text.dispose();
  }
}
