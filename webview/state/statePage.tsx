import type { JSX } from "preact";
import { useLayoutEffect, useMemo } from "preact/hooks";
import { solved } from "../../core/puzzle/index.js";
import type { FromState, ToState } from "../../protocol/state.js";
import { Button } from "../ui/button.js";
import { DEFAULT_SETTINGS, useLastMessages } from "../ui/hooks.js";
import type { Host } from "../ui/host.js";
import { Painter, SizeAndHold, usePainting } from "../ui/painter/painter.js";
import {
  blankPainting,
  dataOfPainting,
  paintingOfData,
  paintsIn,
  solvedPainting,
} from "../ui/painter/painting.js";
import { Showcase } from "../ui/showcase.js";
import "./statePage.css";

export function StatePage({ host }: { readonly host: Host<ToState, FromState> }): JSX.Element {
  const model = usePainting(host.saved);
  const { painting, show } = model;
  const { cube, hold } = painting;
  const pose = useMemo(() => ({ state: solved(cube) }), [cube]);
  const paints = useMemo(() => paintsIn(painting), [painting]);

  const messages = useLastMessages(host, (message) => {
    const sent = paintingOfData(message);
    if (sent) show(sent);
  });
  const { palette } = messages.palette ?? DEFAULT_SETTINGS;
  const startFrom = (source: "alg" | "case") => (): void => host.post({ type: "startFrom", source });
  useLayoutEffect(() => host.save(dataOfPainting(painting)), [painting]);

  return (
    <main class="state">
      <header>
        <div class="choices">
          <SizeAndHold {...model} />
        </div>
        <div class="choices" role="group" aria-label="Start from">
          <span aria-hidden>Start from</span>
          <Button tooltip="Clear the stickers" onClick={() => show(blankPainting(cube, hold))}>
            Blank
          </Button>
          <Button tooltip="A solved cube" onClick={() => show(solvedPainting(cube, hold))}>
            Solved
          </Button>
          <Button tooltip="A solved cube after the alg at the cursor" onClick={startFrom("alg")}>
            Alg
          </Button>
          <Button tooltip="The case that the alg at the cursor solves" onClick={startFrom("case")}>
            Case
          </Button>
        </div>
        <Button
          icon="wand"
          tooltip="Open this cube in the solver"
          primary
          onClick={() => host.post({ type: "solve", ...dataOfPainting(painting) })}
        >
          Solve
        </Button>
      </header>
      <Painter {...model} palette={palette} />
      <Showcase {...{ pose, paints, palette }} name="state" label={`The ${cube.name} cube as painted`} />
    </main>
  );
}
