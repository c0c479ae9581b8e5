import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { CubeFeed } from "../../../client/cubeFeed.js";
import { PracticePage } from "../../practice/practicePage.js";
import { attempt } from "../notices.js";
import { showPanel } from "../panel.js";
import { startService } from "../service.js";
import { openBackup } from "./browserBackup.js";
import type { CubeBar } from "./cubeBar.js";
import { currentHold } from "./hold.js";
import { ownPracticePage } from "./owner.js";
import "./page.css";

const feed = new CubeFeed(currentHold());

// A page that is not on https has no `randomUUID`, and a solve cannot be saved without an id.
if (!("randomUUID" in crypto))
  Object.assign(crypto, { randomUUID: () => window.crypto.getRandomValues(new Uint32Array(4)).join("-") });

startService();
void openBackup().then((backup) =>
  showPanel(
    "practice",
    ({ host }) => <PracticePage {...{ host, backup }} CubeBar={LazyCubeBar} />,
    ownPracticePage(feed),
  ),
);

/** Loads the code for Bluetooth when the bar is first shown. */
function LazyCubeBar({ isShown }: { readonly isShown: boolean }): JSX.Element {
  const [loaded, setLoaded] = useState<{ readonly CubeBar: typeof CubeBar }>();
  useLayoutEffect(() => {
    if (isShown) void attempt("load the code for smart cubes", () => import("./cubeBar.js").then(setLoaded));
  }, [isShown]);
  return (
    <section class="cube-bar" aria-label="Smart cube" hidden={!isShown}>
      {loaded && <loaded.CubeBar feed={feed} />}
    </section>
  );
}
