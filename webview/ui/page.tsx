import { createContext, render, type ComponentType } from "preact";
import { useContext } from "preact/hooks";
import type * as v from "valibot";
import type { SavePicture } from "../../protocol/pictures.js";
import { connectToHost, type Host } from "./host.js";

/** The part of the host that is the same for every page. */
type CommonHost = Pick<Host<never, SavePicture>, "post" | "hasEditor" | "openSettings">;

const CommonHostContext = createContext<CommonHost | undefined>(undefined);

export type PageComponent<Incoming, Outgoing> = ComponentType<{ readonly host: Host<Incoming, Outgoing> }>;

/** Connects to the extension and renders a page. Each main.tsx calls this once. */
export function showPage<Incoming, Outgoing>(
  Page: PageComponent<Incoming, Outgoing>,
  accepts: v.GenericSchema<Incoming>,
  connect = connectToHost,
): void {
  renderPage(Page, connect(accepts), document.body.appendChild(document.createElement("div")));
}

export function renderPage<Incoming, Outgoing>(
  Page: PageComponent<Incoming, Outgoing>,
  host: Host<Incoming, Outgoing | SavePicture>,
  parent: Element,
): void {
  render(
    <CommonHostContext.Provider value={host}>
      <Page host={host} />
    </CommonHostContext.Provider>,
    parent,
  );
}

export function useCommonHost(): CommonHost {
  const host = useContext(CommonHostContext);
  if (!host) throw new Error("This page must be started by showPage, in webview/ui/page.tsx.");
  return host;
}
