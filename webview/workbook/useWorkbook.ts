import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import {
  applyTabChanges,
  isSameCell,
  textAt,
  whyNotWritable,
  type CellAddress,
  type CellPlace,
  type Tab,
} from "../../core/exchange/index.js";
import { readField } from "../../core/util/index.js";
import {
  CellAddressSchema,
  type CellProblem,
  type FromWorkbook,
  type TabView,
  type ToWorkbook,
  type TypingStage,
  type WorkbookAction,
  type WorkbookReport,
  type WorkbookState,
} from "../../protocol/workbook.js";
import { useFocusRequests, type TableModel, type TextDraft } from "../grid/editing.js";
import { FIX_PAUSE_MS } from "../grid/navigation.js";
import { useDebounced, useMessages, type LastMessages } from "../ui/hooks.js";
import type { Host } from "../ui/host.js";

/** Text that is being typed over a cell, and what the cell held when that began. */
interface CellDraft extends TextDraft {
  readonly at: CellAddress;
  readonly was: string;
  /** Each text that has been written to the cell since. */
  readonly written: Set<string>;
}

export interface WorkbookModel extends TableModel {
  readonly state: WorkbookState;
  readonly titles: TabView["titles"];
  /** The selected tab as it was read, and as it is now. */
  readonly savedTab: Tab;
  readonly tab: Tab;
  readonly at: CellAddress;
  /** The latest check, which may be of an earlier version. */
  readonly report: WorkbookReport | undefined;
  readonly isChecking: boolean;
  readonly whyUnchecked: string | undefined;
  readonly isFixing: boolean;
  readonly problemsHere: readonly CellProblem[];
  /** Why the last edit was not made. */
  readonly refusal: string | undefined;
  readonly select: (at: CellPlace & { readonly tab?: number }) => void;
  readonly act: (action: WorkbookAction) => void;
}

interface Loading {
  readonly state: WorkbookState | undefined;
  readonly whyUnreadable: string | undefined;
  readonly model?: WorkbookModel;
  readonly retry: () => void;
}

/** The workbook page's state and actions. There is no `model` until a tab has loaded. */
export function useWorkbook(host: Host<ToWorkbook, FromWorkbook>): Loading {
  const [messages, setMessages] = useState<LastMessages<ToWorkbook>>({});
  const [chosen, setChosen] = useState<CellAddress>(
    () => readField(host.saved, "at", CellAddressSchema) ?? { tab: 0, row: 0, column: 0 },
  );
  const [draft, setDraft] = useState<CellDraft>();
  const [refusal, setRefusal] = useState<string>();
  const focus = useFocusRequests();

  useMessages(host, (message) => setMessages((old) => ({ ...old, [message.type]: message })));
  useLayoutEffect(() => host.save({ at: chosen }), [chosen]);

  const state = messages.state?.state;
  useLayoutEffect(() => state && host.post({ type: "tabWanted", tab: chosen.tab }), [state?.id, chosen.tab]);
  useLayoutEffect(() => setRefusal(undefined), [chosen, state?.version]);

  // The previous tab stays on screen until the next has loaded.
  const view = messages.tab?.view;
  const savedTab = useMemo(() => view && tabOf(view), [view]);
  const tab = useMemo(
    () => savedTab && applyTabChanges(savedTab, view!.index, state?.changes ?? []),
    [savedTab, state?.version],
  );
  const isTabLoading = view?.index !== Math.min(chosen.tab, (view?.titles.length ?? 0) - 1);
  const selected = useRef(chosen);
  selected.current = { ...(isTabLoading ? selected.current : chosen), tab: view?.index ?? 0 };
  const at = draft?.at ?? selected.current;
  const whyUnchecked =
    messages.unchecked?.version === state?.version ? messages.unchecked?.reason : undefined;
  const report = whyUnchecked === undefined ? messages.report?.report : undefined;
  const isCurrent = report !== undefined && messages.report!.version === state?.version;
  const problemsHere = report?.problems.filter((problem) => isSameCell(problem, at)) ?? [];
  const askForFixes = (): void => {
    if (isCurrent && problemsHere.length > 0) host.post({ type: "fixesWanted", cell: at });
  };
  useDebounced(askForFixes, FIX_PAUSE_MS, [report, isCurrent, at.tab, at.row, at.column]);

  const retry = (): void => {
    setMessages({});
    host.post({ type: "ready" });
  };
  const whyUnreadable = messages.unreadable?.id === state?.id ? messages.unreadable?.reason : undefined;
  if (!state || !tab || whyUnreadable !== undefined) return { state, whyUnreadable, retry };

  const tryWriting = (rows: readonly (readonly string[])[]): string | undefined => {
    const changes = rows
      .flatMap((texts, down) =>
        texts.map((text, across) => ({ ...at, row: at.row + down, column: at.column + across, text })),
      )
      // Skip unchanged cells, except the cell just typed in, whose text in `tab` is stale.
      .filter(
        (change) => change.text !== textAt(tab, change) || (draft?.written.size && isSameCell(change, at)),
      );
    if (at.tab !== view!.index) return TAB_GONE;
    const reason = changes.map((change) => whyNotWritable(tab, change, change.text)).find(Boolean);
    if (!reason && changes.length > 0) host.post({ type: "edited", id: messages.tab!.id, changes });
    return reason;
  };
  const hasChangedMeanwhile = ({ was, written }: CellDraft): boolean => {
    const text = textAt(tab, at);
    return text !== was && !written.has(text);
  };
  const tryTyping = (typing: CellDraft, text: string, stage: TypingStage): string | undefined => {
    if (text === typing.was && typing.written.size === 0) return undefined;
    if (at.tab !== view!.index) return TAB_GONE;
    const reason = hasChangedMeanwhile(typing) ? CHANGED_MEANWHILE : whyNotWritable(tab, at, text);
    if (reason) return reason;
    typing.written.add(text);
    host.post({ type: "typed", id: messages.tab!.id, change: { ...at, text }, stage });
    return undefined;
  };
  const { fixes } = messages;
  const model: WorkbookModel = {
    ...focus,
    state,
    titles: view!.titles,
    savedTab: savedTab!,
    tab,
    at,
    text: textAt(tab, at),
    report,
    isChecking: !isCurrent && whyUnchecked === undefined,
    whyUnchecked,
    isFixing: messages.fixing?.isFixing ?? false,
    problemsHere,
    fixes: fixes?.version === state.version && isSameCell(fixes.cell, at) ? fixes.fixes : undefined,
    draft,
    refusal: draft?.refusal ?? refusal,
    select: ({ tab: index = chosen.tab, row, column }) => setChosen({ tab: index, row, column }),
    startEditing(text) {
      const [was, reason] = [textAt(tab, at), whyNotWritable(tab, at)];
      setRefusal(reason);
      if (!reason && !isTabLoading) setDraft({ at, was, text: text ?? was, written: new Set() });
    },
    // The draft is written to its cell at every key, so that the workbook counts as unsaved.
    type(text) {
      if (draft) tryTyping(draft, text, "typing");
    },
    finishEditing(text) {
      if (!draft) return true;
      const isUntouched = text === undefined || text === draft.was;
      const reason = tryTyping(draft, text ?? draft.was, isUntouched ? "cancelled" : "done");
      const isFinished = isUntouched || reason === undefined;
      const seen = hasChangedMeanwhile(draft)
        ? { at, was: textAt(tab, at), written: new Set<string>() }
        : draft;
      setDraft(isFinished ? undefined : { ...seen, text, refusal: reason });
      return isFinished;
    },
    write: (text) => model.paste([[text]]),
    paste: (rows) => setRefusal(isTabLoading ? undefined : tryWriting(rows)),
    act: (action) => host.post({ type: "action", action }),
  };
  return { state, whyUnreadable, model, retry };
}

const TAB_GONE = "The tab is no longer there.";
const CHANGED_MEANWHILE =
  "The cell has changed in the meantime. Press Enter to write over it, or Escape to keep it.";

function tabOf({ titles, index, rows, marks, locks }: TabView): Tab {
  return { name: titles[index]!.name, rows: new Map(rows), marks: new Map(marks), locks };
}
