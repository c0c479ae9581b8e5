import * as v from "valibot";
import { DeckSchema } from "../../../core/practice/index.js";
import { PRACTICE_PAGE_REQUESTS, type ToPractice } from "../../../protocol/practice.js";
import { createRpcServer } from "../../../protocol/rpc.js";
import { PracticePage } from "../../practice/practicePage.js";
import { showPanel } from "../panel.js";
import { startService, tryRequest } from "../service.js";
import { currentSettings, onSettingsChange } from "../settings.js";
import { readStored, writeStored } from "../stored.js";

startService();
showPanel("practice", PracticePage, (post) => {
  const rpc = createRpcServer(
    PRACTICE_PAGE_REQUESTS,
    { "algsmith/practice": (query) => tryRequest("algsmith/practice", query) },
    post,
  );
  const sendLook = (): void => post({ type: "look", palette: currentSettings().palette });
  onSettingsChange(sendLook);

  return (message) => {
    if (message.type === "rpc") rpc.receive(message);
    else if (message.type === "ready") {
      // The page's saved state holds its preferences.
      post({ type: "preferences", preferences: {} });
      sendLook();
      takeDrill(post);
    }
  };
});

/** Starts the drill that the Check page has handed over, if any. */
function takeDrill(post: (message: ToPractice) => void): void {
  const deck = readStored("drill");
  writeStored("drill", undefined);
  if (v.is(DeckSchema, deck)) post({ type: "drill", deck });
}
