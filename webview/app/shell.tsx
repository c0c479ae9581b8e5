import { render, type JSX } from "preact";
import { Icon } from "../ui/controls.js";
import { CLUB_ADDRESS } from "./clubAddress.js";
import { notify } from "./notices.js";
import { startOffline } from "./offline.js";
import { addressOf, pagesOf, type AppPageName } from "./pages.js";
import "./shell.css";

/** Draws the web app's navigation, and returns the element for the page. Each main.tsx calls this once. */
export function showShell(current: AppPageName): Element {
  render(<Navigation current={current} />, document.querySelector(".app-bar")!);
  if (!isSecureContext) {
    const text =
      "This address does not start with https, so the browser withholds much of what Algsmith needs.";
    notify({ kind: "warning", text });
  }
  startOffline();
  return document.querySelector(".app-page")!;
}

/** The dialog is downloaded only now, to keep the first page small. */
export function openSettings(): void {
  const text = "The settings could not be loaded. Check your connection, and reload the page.";
  import("./settingsDialog.js").then(
    ({ showSettings }) => showSettings(),
    () => notify({ kind: "error", text }),
  );
}

function Navigation({ current }: { readonly current: AppPageName }): JSX.Element {
  return (
    <>
      <a class="app-name" href={addressOf("check")}>
        <img src="icon.svg" alt="" width="24" height="24" />
        Algsmith
      </a>
      <nav aria-label="Pages">
        {pagesOf(CLUB_ADDRESS !== undefined).map(({ name, title, icon }) => (
          <a href={addressOf(name)} aria-current={name === current ? "page" : undefined}>
            <Icon name={icon} />
            {title}
          </a>
        ))}
      </nav>
      <button class="app-settings" aria-haspopup="dialog" onClick={openSettings}>
        <Icon name="settings-gear" />
        Settings
      </button>
    </>
  );
}
