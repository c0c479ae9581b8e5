import * as vscode from "vscode";
import { practicePageAt } from "../client/challengeLinks.js";
import { AlgsmithError } from "../core/util/index.js";

const ADDRESS_SETTING = "algsmith.webApp.address";

/** Empty unless the user has set it. */
export function webAppAddress(): string {
  const address = vscode.workspace.getConfiguration().get(ADDRESS_SETTING);
  return typeof address === "string" ? address.trim() : "";
}

/** The web app's Practice page. Throws an `AlgsmithError` if the setting is no web address. */
export function webPracticePage(): URL {
  const page = practicePageAt(webAppAddress());
  if (!page.ok) throw new AlgsmithError(`in the setting ${ADDRESS_SETTING}, ${page.message}`);
  return page.value;
}
