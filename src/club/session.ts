import * as vscode from "vscode";
import type { ClubClient } from "../../client/club.js";
import { fail, type Fields, type Result } from "../../core/util/index.js";
import { readClubAddress } from "../../protocol/clubLinks.js";

/** Its scope is `application`, so a workspace cannot set it. */
export const ADDRESS_SETTING = "algsmith.club.address";

/** The user's club and their token for it. The token stays in the extension: no panel ever sees it. */
export class ClubSession {
  constructor(private readonly secrets: vscode.SecretStorage) {}

  /** Undefined if the user has set none. */
  get address(): Result<URL> | undefined {
    const text = vscode.workspace.getConfiguration().get(ADDRESS_SETTING);
    return typeof text === "string" && text.trim() !== "" ? readClubAddress(text) : undefined;
  }

  /** Also reports a sign-in in another window. */
  onChange(listener: () => void): vscode.Disposable {
    return vscode.Disposable.from(
      this.secrets.onDidChange(listener),
      vscode.workspace.onDidChangeConfiguration(
        (event) => event.affectsConfiguration(ADDRESS_SETTING) && listener(),
      ),
    );
  }

  /** Undefined forgets the token. */
  async keepToken(address: URL, token: string | undefined): Promise<void> {
    await (token === undefined
      ? this.secrets.delete(keyOf(address))
      : this.secrets.store(keyOf(address), token));
  }

  /** The client is loaded here, so that activation does not pay for it. */
  async clientFor(address: URL): Promise<ClubClient> {
    const { createClubClient } = await import("../../client/club.js");
    const token = await this.secrets.get(keyOf(address));
    return createClubClient(address, token ? { authorization: `Bearer ${token}` } : {});
  }

  async forward(route: string, params: Fields): Promise<Result<unknown>> {
    const { address = fail("No club is set.") } = this;
    if (!address.ok) return address;
    const { forwardToClub } = await import("../../client/club.js");
    return forwardToClub(await this.clientFor(address.value), route, params);
  }
}

/** Each address has its own token, so a changed setting never sends one club's token to another. */
function keyOf(address: URL): string {
  return `club ${address.href}`;
}
