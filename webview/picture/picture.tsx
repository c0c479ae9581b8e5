import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { FromPicture, ToPicture } from "../../protocol/pictures.js";
import { Button } from "../ui/button.js";
import { ErrorMessage } from "../ui/controls.js";
import { useLastMessages } from "../ui/hooks.js";
import type { Host } from "../ui/host.js";
import { copyAsPng, renderPng, svgDataUrl } from "../ui/png.js";
import "./picture.css";

/** The editor hands a new page the focus a moment after it loads. */
const FOCUS_WAIT_MS = 1000;

/** Draws or copies one PNG, and is then closed. It stays when the browser wants a click before it copies. */
export function Picture({ host }: { readonly host: Host<ToPicture, FromPicture> }): JSX.Element {
  const request = useLastMessages(host, (message) => void run(message)).picture;
  const [problem, setProblem] = useState<string>();

  async function run({ svg, task }: ToPicture): Promise<void> {
    try {
      if (task === "draw") {
        host.post({ type: "drawn", png: await renderPng(svg) });
      } else {
        if (!document.hasFocus()) await focusOrTimeout();
        await copyAsPng(svg);
        host.post({ type: "copied" });
      }
    } catch (error) {
      setProblem(`Could not ${task} the picture: ${error instanceof Error ? error.message : String(error)}`);
    }
  }

  return (
    <main class="picture">
      {request && <img src={svgDataUrl(request.svg)} alt="The case" />}
      {request && problem !== undefined && (
        <>
          <ErrorMessage>{problem}</ErrorMessage>
          <Button primary onClick={() => void run(request)}>
            Try Again
          </Button>
        </>
      )}
    </main>
  );
}

function focusOrTimeout(): Promise<unknown> {
  return new Promise((resolve) => {
    addEventListener("focus", resolve, { once: true });
    setTimeout(resolve, FOCUS_WAIT_MS);
  });
}
