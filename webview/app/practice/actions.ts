// What the Practice page asks of the web app: files in and out, and links.
import { isChallengeFragment, webChallengeLink } from "../../../client/challengeLinks.js";
import { fileNameFor } from "../../../client/fileName.js";
import { createFileActions, type PracticeShell } from "../../../client/practiceFiles.js";
import { dayOf, performanceText } from "../../../core/practice/index.js";
import { holdName } from "../../../core/puzzle/index.js";
import { accountLink, readRaceLink } from "../../../protocol/clubLinks.js";
import type { FromPractice, ToPractice } from "../../../protocol/practice.js";
import { askThrough } from "../../../protocol/practiceQueries.js";
import { askAbout } from "../check/askAbout.js";
import { readFile } from "../check/sheetFile.js";
import { downloadFile, pickFile } from "../files.js";
import { attempt, notify } from "../notices.js";
import { request } from "../service.js";
import { forgetBlindSheet, keepBlindSheet, keptBlindSheets } from "./blindSheets.js";
import { currentHold } from "./hold.js";
import { askForPersistence } from "./persistence.js";

type Post = (message: ToPractice) => void;

/** Work that takes longer than this gets a notice. */
const PATIENCE_MS = 1000;

const ask = askThrough((query) => request("algsmith/practice", query));

/** Handles every action but `connect`, which is for the holder of the cube's connection. Never rejects. */
export async function handlePracticeAction(
  message: Extract<FromPractice, { type: "act" | "actOn" }>,
  post: Post,
): Promise<void> {
  if (message.type === "act") {
    if (message.action === "signIn")
      location.assign(accountLink(new URL(location.href), { back: "practice" }));
    else if (message.action !== "connect") await createFileActions(webShell(post))[message.action]();
  } else if (message.action === "copyLink") {
    await attempt("make the link", () => copyLink(message.id, post));
  } else {
    await attempt("reconstruct the solve", () => downloadReconstruction(message.id));
  }
}

/** Adds or removes a blindfold sheet, if the message says so, and then sends the page all of them. */
export async function changeBlindSheets(
  message: Extract<FromPractice, { type: "sheets" | "removeSheet" }>,
  post: Post,
): Promise<void> {
  if (message.type === "removeSheet") forgetBlindSheet(message.name);
  else if (message.action === "add") {
    await attempt("use the sheet", async () => {
      const file = await pickFile();
      if (file)
        keepBlindSheet(await askAbout(await readFile(file), "algsmith/fileBlindSheet", { fixes: [] }));
    });
  }
  post({ type: "blindSheets", sheets: keptBlindSheets() });
}

/** Shows the challenge, the room or the tab in the page's address, and any that arrives there later. Call it once the page is ready. */
export function followLinks(post: Post): void {
  function open(): void {
    const { hash, pathname, search } = location;
    const room = readRaceLink(hash);
    const isForClub = room !== undefined || hash === "#club";
    const isForBlindfold = hash === "#blindfold";
    if (!isForClub && !isForBlindfold && !isChallengeFragment(hash)) return;
    // With the link gone from the address, a reload does not open it again.
    history.replaceState(history.state, "", pathname + search);
    if (isForBlindfold) post({ type: "showBlindfold" });
    else post(isForClub ? { type: "showClub", room } : { type: "challenge", link: hash });
  }

  addEventListener("hashchange", open);
  open();
}

function webShell(post: Post): PracticeShell {
  return {
    ask,
    attempt,
    notify,
    withProgress,
    // No filter is given, since a phone greys out the files whose extension it does not know.
    pickFile: () => pickFile(),
    saveFile(_dialog, name, text): Promise<boolean> {
      downloadFile(name, text);
      return Promise.resolve(true);
    },
    refresh(list): void {
      post({ type: "refresh", list });
      void askForPersistence();
    },
  };
}

function withProgress<Value>(title: string, work: Promise<Value>): Promise<Value> {
  const timer = setTimeout(() => notify({ text: `${title}…` }), PATIENCE_MS);
  return work.finally(() => clearTimeout(timer));
}

async function copyLink(id: string, post: Post): Promise<void> {
  const link = webChallengeLink(new URL(location.href), await ask({ type: "linkPayload", id }));
  post({ type: "link", link, isCopied: await copy(link) });
}

/** False if the browser refuses, or has no clipboard for this page. */
async function copy(text: string): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    return false;
  }
}

async function downloadReconstruction(id: string): Promise<void> {
  const hold = holdName(currentHold());
  const text = await withProgress("Reconstructing the solve", ask({ type: "reconstruction", id, hold }));
  const solve = (await ask({ type: "solve", id }))?.solve;
  const label = solve ? `solve ${dayOf(solve.at)} ${performanceText(solve)}` : "solve";
  downloadFile(fileNameFor(label, "alg"), text);
}
