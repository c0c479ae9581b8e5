import {
  countChangedProblems,
  editSectionSettings,
  inferredNoteEdits,
  inferredNotes,
  knownAlgsIn,
  makesRowsOfSettings,
  type Sheet,
} from "../core/sheet/index.js";
import { AlgsmithError, decodeBase64 } from "../core/util/index.js";
import type { FileReference } from "../protocol/fileCheck.js";
import type { Requests } from "../protocol/requests.js";
import type { Settings } from "../protocol/settings.js";
import type { CheckedFile } from "./check/checkedFile.js";
import type { ServiceContext } from "./context.js";
import { inlinePictures } from "./language/annotations/inlinePictures.js";
import { blindScrambleAt, isBlindSheet } from "./language/blindfold.js";
import { checkedPartAt, checkedSection, checkedSections } from "./language/checkedSections.js";
import type { Document } from "./language/documents.js";
import { cycleAt } from "./language/finders/cycles.js";
import { fillPairs, missingPairs } from "./language/finders/missingPairs.js";
import { fixAll } from "./language/fixAll.js";
import { cellFixes, editCell, editCells } from "./language/grids/editing.js";
import { gridView, pairLists } from "./language/grids/gridView.js";
import { reportMissing } from "./language/grids/missing.js";
import { findSolving, findTurnedLike } from "./language/lookup.js";
import { playableAt } from "./language/panels/playable.js";
import { selectedAlgs } from "./language/panels/selectedAlgs.js";
import { cursorContextAt, stateAt } from "./language/search/cursorContext.js";
import { attemptLinesAt } from "./language/search/fmc.js";
import { placeAnswer, planSearch } from "./language/search/questions.js";
import { nextStage } from "./language/search/stages.js";
import { runTransformJob, sortSelectedAlgs, transformChoices } from "./language/transforms.js";
import type { OpenWorkbook } from "./language/workbook/openWorkbook.js";
import { handlePracticeQuery } from "./practice/queries.js";

type Handler<Params, Result> = (params: Params, context: ServiceContext) => Result;
type Handlers = {
  readonly [Method in keyof Requests]: Handler<
    Requests[Method]["params"],
    Requests[Method]["result"] | Promise<Requests[Method]["result"]>
  >;
};

// Imported on demand, to keep their code and libraries out of start-up.
const conversions = (): Promise<typeof import("./language/conversions.js")> =>
  import("./language/conversions.js");
const missingCases = (): Promise<typeof import("./language/algset/missingCases.js")> =>
  import("./language/algset/missingCases.js");

/** The handlers of the requests in `REQUESTS`. Those of standard LSP are in `server/lsp`. */
export const HANDLERS: Handlers = {
  "algsmith/practice": handlePracticeQuery,
  "algsmith/playableAt": withDocument((document, { position }) => playableAt(document, position)),
  "algsmith/inlinePictures": withVersion((sheet, { firstLine, lastLine }, settings) => ({
    pictures: inlinePictures(sheet, firstLine, lastLine, settings),
  })),
  "algsmith/selectedAlgs": withSheet((sheet, asked) =>
    selectedAlgs(sheet, asked.ranges, asked.orAlternatives),
  ),
  "algsmith/transformChoices": withSheet(transformChoices),
  "algsmith/transform": withVersion(runTransformJob),
  "algsmith/fixAll": withDocument(fixAll),
  "algsmith/sort": withVersion((sheet, { ranges, key }, settings) => ({
    edits: sortSelectedAlgs(sheet, ranges, key, settings),
  })),

  // What was checked in each section.
  "algsmith/checkedSections": withSheet((sheet, { uri }) => checkedSections(sheet, uri)),
  "algsmith/checkedSection": withSheet(checkedSection),
  "algsmith/stateSection": withVersion((sheet, { statement, ...address }) => {
    const checked = checkedPartAt(sheet, address);
    if (!checked) return undefined;
    const stated = editSectionSettings(sheet, checked, statement);
    if (!stated) throw new AlgsmithError("this section has no place where a setting would be read.");
    const addsLines = stated.edits.some((edit) => edit.newText.includes("\n"));
    return { ...stated, addsRows: addsLines && makesRowsOfSettings(sheet.format) };
  }),
  "algsmith/writeInferred": withVersion((sheet, { line, settingLines }) => {
    const note = inferredNotes(sheet).find(
      (each) => each.line === line && each.settingLines.join() === settingLines.join(),
    );
    const edits = note && inferredNoteEdits(sheet, note);
    const addsRows = makesRowsOfSettings(sheet.format);
    return edits && { edits, addsRows, changedProblems: countChangedProblems(sheet, edits) };
  }),

  // Import and export.
  "algsmith/importSheet": async (file, context) => (await conversions()).importFile(file, context),
  "algsmith/exportAlgset": async (set, context) => (await conversions()).exportAlgset(set, context),
  "algsmith/exportSheet": withDocument(async (document, { name }, context) =>
    (await conversions()).exportDocument(document, name, context),
  ),
  "algsmith/sectionCells": withDocument(async (document, { position }) =>
    (await conversions()).cellsAt(document, position),
  ),

  // Whole files, checked and mended without an editor.
  "algsmith/prepareCheck": async () => {
    await import("./exchange/readWorkbook.js");
    return null;
  },
  "algsmith/checkFile": withFile((file) => file.summary()),
  "algsmith/fileFixes": withFile((file, { problems }) => problems.map((index) => file.fixesOf(index))),
  "algsmith/filePictures": withFile((file, { problem }, { palette }) => file.picturesOf(problem, palette)),
  "algsmith/fileGrid": withFile((file, { grid }) => file.grid(grid)),
  "algsmith/mendFile": withFile((file, { fixes }) => file.mend(fixes)),
  "algsmith/printFile": withFile((file, { fixes }, { palette }) => file.print(fixes, palette)),
  "algsmith/fileDeck": withFile((file, { fixes, section }) => file.deck(fixes, section)),
  "algsmith/fileBlindSheet": withFile((file, { fixes }) => file.blindSheet(fixes)),

  // Finders.
  "algsmith/cycleAt": withSheet((sheet, { position }) => cycleAt(sheet, position)?.cycle ?? null),
  "algsmith/blindfoldAt": withSheet((sheet, { position }) => ({
    isBlindSheet: isBlindSheet(sheet),
    study: blindScrambleAt(sheet, position),
  })),
  "algsmith/knownAlgs": ({ closed }, { documents }) =>
    documents.findInAll(closed, ({ sheet, uri }) => knownAlgsIn(sheet, uri)),
  "algsmith/algsTurnedLike": withDocument((document, { moves, except }) =>
    findTurnedLike(document, moves, except),
  ),
  "algsmith/algsSolving": ({ state, closed }, { documents }) =>
    documents.findInAll(closed, (document) => findSolving(document, state)),

  // Grids and coverage.
  "algsmith/missing": withSheet((sheet, address, { palette }) => reportMissing(sheet, address, palette)),
  "algsmith/missingPairs": withSheet(missingPairs),
  "algsmith/fillPairs": withVersion((sheet, { algs, ...address }) => fillPairs(sheet, address, algs)),
  "algsmith/missingJobs": withSheet(async (sheet, address) =>
    (await missingCases()).missingJobs(sheet, address),
  ),
  "algsmith/placeMissing": async ({ algs, ...address }, { documents }) => {
    const { placeMissing } = await missingCases();
    const document = documents.get(address.uri);
    const placed = document && placeMissing(document.sheet, address, algs);
    return placed ? { ...placed, version: document.version } : null;
  },
  "algsmith/pairs": withSheet((sheet, { line }) => pairLists(sheet, line)),
  "algsmith/grid": withDocument((document, { line }) => gridView(document, line)),
  "algsmith/cellFixes": withSheet(cellFixes),
  "algsmith/editCell": withDocument((document, request) => editCell(document, request, request.text)),
  "algsmith/editCells": withDocument((document, { line, edits }) => editCells(document, line, edits)),

  // Searches.
  "algsmith/stateAt": withDocument((document, { position }) => stateAt(document, position)),
  "algsmith/nextStage": withSheet((sheet, { position }) => {
    const here = cursorContextAt(sheet, position);
    return here.ok ? (nextStage(here.value) ?? null) : null;
  }),
  "algsmith/planSearch": withSheet((sheet, { range, question }) => planSearch({ sheet, range }, question)),
  "algsmith/attemptLines": withVersion((sheet, { position }) => ({
    lines: attemptLinesAt({ sheet, range: { start: position, end: position } }),
  })),
  "algsmith/placeAnswer": withDocument((document, answer) => placeAnswer(document, answer)),

  // Workbooks.
  "algsmith/workbookTab": withWorkbook((workbook, { tab }) => workbook.tabView(tab)),
  "algsmith/checkWorkbook": withWorkbook((workbook, { changes }) => workbook.report(changes)),
  "algsmith/workbookFixes": withWorkbook((workbook, { changes, cell }) => ({
    fixes: workbook.fixesAt(changes, cell),
  })),
  "algsmith/fixWorkbook": withWorkbook((workbook, { changes }) => workbook.fixAll(changes)),
  "algsmith/writeWorkbook": withWorkbook((workbook, { changes }) => workbook.write(changes)),
  "algsmith/saveWorkbook": async ({ path, base64 }, { platform: { replaceFile } }) => {
    if (!replaceFile) throw new AlgsmithError("a browser cannot write to a path.", "system");
    await replaceFile(path, decodeBase64(base64)).catch((error: unknown) => {
      throw new AlgsmithError((error as Error).message, "system");
    });
    return null;
  },
  "algsmith/closeWorkbook": ({ id }, { workbooks }) => {
    workbooks.close(id);
    return null;
  },
};

function withFile<Params extends FileReference, Result>(
  handle: (file: CheckedFile, params: Params, settings: Settings) => Result | Promise<Result>,
): Handler<Params, Promise<Result | null>> {
  return async (params, { checkedFiles, settings }) => {
    const file = await checkedFiles.get(params);
    return file ? handle(file, params, settings) : null;
  };
}

function withWorkbook<Params extends FileReference, Result>(
  handle: (workbook: OpenWorkbook, params: Params) => Result,
): Handler<Params, Promise<Result | null>> {
  return async (params, { workbooks }) => {
    const workbook = await workbooks.get(params);
    return workbook ? handle(workbook, params) : null;
  };
}

/** Wraps a handler that needs the document at `uri`. The result is null if that is not open. */
function withDocument<Params extends { readonly uri: string }, Result>(
  handle: (document: Document, params: Params, context: ServiceContext) => Result,
): Handler<Params, Result | null> {
  return (params, context) => {
    const document = context.documents.get(params.uri);
    return document ? handle(document, params, context) : null;
  };
}

function withSheet<Params extends { readonly uri: string }, Result>(
  handle: (sheet: Sheet, params: Params, settings: Settings) => Result,
): Handler<Params, Result | null> {
  return withDocument(({ sheet }, params, { settings }) => handle(sheet, params, settings));
}

/** Like `withSheet`, and adds to the result the version of the document that its positions refer to. */
function withVersion<Params extends { readonly uri: string }, Result extends object>(
  handle: (sheet: Sheet, params: Params, settings: Settings) => Result | undefined,
): Handler<Params, (Result & { version: number }) | null> {
  return withDocument(({ sheet, version }, params, { settings }) => {
    const result = handle(sheet, params, settings);
    return result ? { ...result, version } : null;
  });
}
