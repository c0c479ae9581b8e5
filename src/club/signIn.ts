// Signing in by the device flow: the password is typed only in the browser, on the club's own page.
import * as vscode from "vscode";
import type { ClubClient } from "../../client/club.js";
import { AlgsmithError, unwrap } from "../../core/util/index.js";
import { accountLink, readAccountLink, readClubAddress } from "../../protocol/clubLinks.js";
import { inform, warn } from "../commands.js";
import { escapeUiText } from "../sheets/edits.js";
import { ADDRESS_SETTING, type ClubSession } from "./session.js";

/** False if the user cancels. */
export async function signIn(session: ClubSession): Promise<boolean> {
  const typed = await vscode.window.showInputBox({
    title: "Sign In to a Club",
    prompt: "Give the club's address, or paste your invitation link.",
    placeHolder: "https://club.example.org/",
    value: session.address?.ok ? session.address.value.href : "",
    ignoreFocusOut: true,
    validateInput(text) {
      const address = readClubAddress(text);
      return address.ok || text === "" ? undefined : escapeUiText(address.message);
    },
  });
  if (!typed) return false;
  const address = unwrap(readClubAddress(typed));
  const call = await session.clientFor(address);
  const { deviceCode, userCode, intervalMs } = unwrap(await call("deviceCode", {}));
  const { invitation } = readAccountLink(typed);
  const page = accountLink(address, { ...(invitation && { invitation }), editor: userCode });
  // A `Uri` would escape the `=` and `&` in the fragment. The editor passes a string on as it is.
  void vscode.env.openExternal(page as unknown as vscode.Uri);

  const title = escapeUiText(`Approve the code ${userCode} on the club's page: ${page}`);
  const token = await vscode.window.withProgress(
    { location: vscode.ProgressLocation.Notification, title, cancellable: true },
    (_, cancellation) => awaitToken(call, deviceCode, intervalMs, cancellation),
  );
  if (token === undefined) return false;
  await session.keepToken(address, token);
  await vscode.workspace
    .getConfiguration()
    .update(ADDRESS_SETTING, address.href, vscode.ConfigurationTarget.Global);
  return true;
}

export async function signOut(session: ClubSession): Promise<void> {
  if (!session.address) throw new AlgsmithError("no club is set");
  const address = unwrap(session.address);
  const ended = await (await session.clientFor(address))("signOut", {});
  await session.keepToken(address, undefined);
  if (ended.ok || ended.code === "signed-out") void inform(`You are signed out of ${address.host}.`);
  else void warn(`This editor has forgotten its sign-in, but could not tell the club. ${ended.message}`);
}

/** The club ends the wait itself, when the code expires. */
async function awaitToken(
  call: ClubClient,
  deviceCode: string,
  intervalMs: number,
  cancellation: vscode.CancellationToken,
): Promise<string | undefined> {
  for (;;) {
    await new Promise((resolve) => setTimeout(resolve, Math.max(intervalMs, 1000)));
    if (cancellation.isCancellationRequested) return undefined;
    const answer = await call("deviceToken", { deviceCode });
    const token = answer.ok || answer.code !== "system" ? unwrap(answer).token : null;
    if (token !== null) return token;
  }
}
