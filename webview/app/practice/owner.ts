// Does for the Practice page what the extension does in the editor.
import * as v from "valibot";
import { createClubClient, forwardToClub } from "../../../client/club.js";
import type { CubeFeed } from "../../../client/cubeFeed.js";
import { DeckSchema } from "../../../core/practice/index.js";
import { holdName } from "../../../core/puzzle/index.js";
import { fail, type Fields, type Result } from "../../../core/util/index.js";
import { PRACTICE_PAGE_REQUESTS, type FromPractice, type ToPractice } from "../../../protocol/practice.js";
import type { PageQuery } from "../../../protocol/practiceQueries.js";
import { createRpcServer } from "../../../protocol/rpc.js";
import { CLUB_ADDRESS } from "../clubAddress.js";
import type { PanelOwner } from "../panel.js";
import { tryRequest } from "../service.js";
import { changeSettings, currentSettings, onSettingsChange } from "../settings.js";
import { readStored, writeStored } from "../stored.js";
import { changeBlindSheets, handlePracticeAction, followLinks } from "./actions.js";
import { currentHold } from "./hold.js";
import { askForPersistence } from "./persistence.js";

/** The queries whose effects another tab shows. */
const WRITES: readonly PageQuery["type"][] = ["save", "change", "open", "readLink"];

/** Tells the other tabs that the history has changed. */
const otherTabs = new BroadcastChannel("algsmith.history");

export function ownPracticePage(feed: CubeFeed): PanelOwner<ToPractice, FromPractice> {
  return (post) => {
    const rpc = createRpcServer(
      PRACTICE_PAGE_REQUESTS,
      { "algsmith/practice": answer, "algsmith/club": askClub },
      post,
    );

    function sendSettings(): void {
      post({ type: "look", palette: currentSettings().palette });
      post({ type: "hold", hold: holdName(currentHold()) });
      feed.setHold(currentHold());
    }

    function start(): void {
      // The page's saved state holds its preferences.
      post({ type: "preferences", preferences: {} });
      sendSettings();
      post({ type: "club", address: CLUB_ADDRESS?.href ?? null });
      onSettingsChange(sendSettings);
      feed.present.forEach(post);
      feed.listen(post);
      otherTabs.onmessage = () => post({ type: "refresh" });
      // A tab that the browser had frozen has missed the others' messages.
      document.addEventListener("visibilitychange", () => document.hidden || post({ type: "refresh" }));
      takeDrill(post);
      followLinks(post);
    }

    /** An action that has changed the history, such as an import, posts `refresh`. */
    function postFromAction(message: ToPractice): void {
      post(message);
      if (message.type === "refresh") otherTabs.postMessage(null);
    }

    return (message) => {
      if (message.type === "ready") start();
      else if (message.type === "rpc") rpc.receive(message);
      else if (message.type === "useCosts") changeSettings({ effortCosts: message.costs });
      else if (message.type === "sheets" || message.type === "removeSheet")
        void changeBlindSheets(message, post);
      else if (message.type === "act" || message.type === "actOn")
        void handlePracticeAction(message, postFromAction);
    };
  };
}

async function answer(query: PageQuery): Promise<Result<unknown>> {
  const result = await tryRequest("algsmith/practice", query);
  if (result.ok && WRITES.includes(query.type)) otherTabs.postMessage(null);
  if (result.ok && query.type === "save") void askForPersistence();
  return result;
}

async function askClub({ route, params }: { route: string; params: Fields }): Promise<Result<unknown>> {
  return CLUB_ADDRESS
    ? forwardToClub(createClubClient(CLUB_ADDRESS), route, params)
    : fail("No club is set.");
}

/** Starts the drill that the Check page has handed over, if any. */
function takeDrill(post: (message: ToPractice) => void): void {
  const deck = readStored("drill");
  writeStored("drill", undefined);
  if (v.is(DeckSchema, deck)) post({ type: "drill", deck });
}
