import * as vscode from "vscode";
import type { Ranking } from "../../core/analysis/index.js";
import { counted } from "../../core/util/index.js";
import { PlanResults } from "../../protocol/planResults.js";
import type { AnswerPlacement, FoundAnswer, SearchPlan } from "../../protocol/search.js";
import { runPicker } from "../commands.js";
import type { Server } from "../server.js";
import { escapeUiText } from "../sheets/edits.js";
import { runPlanWithConsent } from "./progress.js";

export type Choice =
  | ({ readonly use: Use } & Pick<FoundAnswer, "text" | "solution">)
  | { readonly use: "other-strictness" }
  | { readonly use: "other-moves" };

type Use = AnswerPlacement | "copy";

interface Item extends vscode.QuickPickItem {
  readonly found?: FoundAnswer;
}

const USES: Readonly<Record<Use, vscode.QuickInputButton & { tooltip: string }>> = {
  insert: button("insert", "Insert"),
  alternative: button("add", "Add as an alternative"),
  replace: button("replace", "Replace"),
  copy: button("copy", "Copy"),
};
const RANK_BY = {
  length: button("list-ordered", "Rank by length"),
  effort: button("dashboard", "Rank by effort"),
};
const RANK_BY_FINISH = button("dashboard", "Rank by best finish");
const STOP = button("debug-stop", "Stop searching");
const STRICTER = button("lock", "Keep the very same effect");
const LOOSER = button("unlock", "Only solve the same case");
const OTHER_MOVES = button("settings", "Choose the moves…");
const REFRESH_MS = 100;
const MAX_ONE_LINE_LENGTH = 60;

/** The user's last choice, kept for plans that have no ranking of their own. */
let preferredRanking: Ranking = "length";

/** Runs a plan, and lists what it finds until the user chooses or gives up. Either ends the search. */
export class ResultList {
  private readonly picker = vscode.window.createQuickPick<Item>();
  private readonly stop = new AbortController();
  private readonly results: PlanResults;
  private readonly items = new Map<FoundAnswer, Item>();
  private ranking: Ranking;
  private shown = "";
  private refresh: ReturnType<typeof setTimeout> | undefined;
  private isClosed = false;

  constructor(
    private readonly plan: SearchPlan,
    private readonly isExact: boolean,
  ) {
    this.ranking = plan.ranking ?? preferredRanking;
    this.results = new PlanResults(plan);
    // The user may go on typing in the sheet while a long search runs.
    this.picker.ignoreFocusOut = true;
    this.picker.matchOnDescription = true;
    this.picker.keepScrollPosition = true;
  }

  show(server: Server): Promise<Choice | undefined> {
    const { picker, plan } = this;
    this.render();
    const chosen = runPicker<Choice>(picker, (choose) => {
      const use = (item: Item | undefined, how: Use): void => {
        if (item?.found) choose({ use: how, ...item.found });
        else if (item && this.results.end) choose(undefined);
      };
      picker.onDidAccept(() => use(picker.activeItems[0], plan.placements[0]!));
      picker.onDidTriggerItemButton(({ item, button }) =>
        use(
          item,
          this.uses.find((each) => USES[each] === button)!,
        ),
      );
      picker.onDidTriggerButton((pressed) => {
        if (pressed === STRICTER || pressed === LOOSER) choose({ use: "other-strictness" });
        else if (pressed === OTHER_MOVES) choose({ use: "other-moves" });
        else if (pressed === STOP) this.stop.abort();
        else this.ranking = pressed === RANK_BY.length ? "length" : "effort";
        if (!plan.ranking) preferredRanking = this.ranking;
        this.render();
      });
    }).finally(() => {
      this.isClosed = true;
      this.stop.abort();
    });
    return Promise.race([chosen, this.search(server).then(() => chosen)]);
  }

  private async search(server: Server): Promise<void> {
    const end = await runPlanWithConsent(server, this.plan, {
      signal: this.stop.signal,
      onEvent: (event) => {
        this.results.receive(event);
        this.refresh ??= setTimeout(() => this.render(), REFRESH_MS);
      },
    });
    this.results.finish(end);
    this.render();
  }

  private get isFmc(): boolean {
    return this.plan.searches.some(({ job }) => "attempt" in job);
  }

  private get uses(): Use[] {
    return [...this.plan.placements, "copy"];
  }

  /** Progress goes in the placeholder. Setting items or buttons anew would spoil a click, so they wait for a change. */
  private render(): void {
    clearTimeout(this.refresh);
    this.refresh = undefined;
    if (this.isClosed) return;
    const { picker, plan, results, ranking } = this;
    const { found, status, notice, end } = results;
    const hint = found.some(({ length }) => length > 0)
      ? ` Enter: ${USES[plan.placements[0]!].tooltip.toLowerCase()}.`
      : "";
    const isBad = end?.ok === false;
    const isStatusListed = isBad || (end !== undefined && !hint);
    picker.title = escapeUiText(plan.title);
    picker.placeholder = isStatusListed ? "Escape closes this list" : status + hint;
    picker.busy = !end;

    const shown = JSON.stringify([found.length, ranking, notice, end]);
    if (shown === this.shown) return;
    this.shown = shown;
    picker.buttons = [
      ranking === "effort" ? RANK_BY.length : this.isFmc ? RANK_BY_FINISH : RANK_BY.effort,
      ...(this.isExact ? [LOOSER] : plan.isLoose ? [STRICTER] : []),
      ...(plan.takesMoves ? [OTHER_MOVES] : []),
      ...(end ? [] : [STOP]),
    ];
    const [active] = picker.activeItems;
    const hasMoved = active !== undefined && active !== picker.items[0];
    picker.items = [
      ...results
        .ranked(ranking)
        .filter(({ length }) => length > 0)
        .map((each) => this.itemFor(each)),
      ...(isStatusListed ? [message(isBad ? "error" : "info", status)] : []),
      ...(notice ? [message("watch", notice)] : []),
    ];
    if (hasMoved && picker.items.includes(active)) picker.activeItems = [active];
  }

  private itemFor(found: FoundAnswer): Item {
    const { text, length, effort, remark } = found;
    const hasEffort = !this.isFmc && !this.plan.searches.some(({ job }) => "puzzle" in job);
    const description = [
      counted(length, "move"),
      hasEffort && `effort ${effort.toFixed(1)}`,
      remark && escapeUiText(remark),
    ]
      .filter(Boolean)
      .join(" · ");
    const figures = remark || text.length > MAX_ONE_LINE_LENGTH ? { detail: description } : { description };
    if (!this.items.has(found))
      this.items.set(found, { label: text, ...figures, found, buttons: this.uses.map((each) => USES[each]) });
    return this.items.get(found)!;
  }
}

/** A row does not wrap, so all after the first clause goes on its second line. */
function message(icon: string, text: string): Item {
  const [, label = text, detail] = /^(.+?[.:,]) (.+)$/s.exec(text.length > 70 ? text : "") ?? [];
  return {
    label: `$(${icon}) ${escapeUiText(label)}`,
    detail: detail && escapeUiText(detail),
    alwaysShow: true,
  };
}

function button(icon: string, tooltip: string): vscode.QuickInputButton & { tooltip: string } {
  return { iconPath: new vscode.ThemeIcon(icon), tooltip };
}
