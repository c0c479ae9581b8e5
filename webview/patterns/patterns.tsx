import type { JSX } from "preact";
import { useCallback, useMemo } from "preact/hooks";
import { countMoves } from "../../core/analysis/index.js";
import { algOfPattern, findPatterns, type NamedPattern } from "../../core/cases/index.js";
import { drawCube } from "../../core/picture/index.js";
import { movesOf, solved, stateOf, WHITE_TOP } from "../../core/puzzle/index.js";
import { counted } from "../../core/util/index.js";
import type { FromPatterns, ToPatterns } from "../../protocol/patterns.js";
import { paintsByHome } from "../cube3d/paints.js";
import { Gallery, PICTURE_WIDTH, type Exhibit } from "../gallery/gallery.js";
import { Segments } from "../ui/controls.js";
import { DEFAULT_SETTINGS, useLastMessages, useSavedState } from "../ui/hooks.js";
import type { Host } from "../ui/host.js";
import { readSaved, type PatternGalleryState } from "./saved.js";

export function Patterns({ host }: { readonly host: Host<ToPatterns, FromPatterns> }): JSX.Element {
  const [choices, choose] = useSavedState(host, readSaved);
  const { palette } = useLastMessages(host).palette ?? DEFAULT_SETTINGS;
  const { query, view, speed } = choices;
  const found = useMemo(() => findPatterns(query), [query]);
  const pattern = found.includes(choices.pattern) ? choices.pattern : (found[0] ?? choices.pattern);
  const exhibit = useMemo(() => exhibitOf(pattern), [pattern]);
  const pictureOf = useCallback(
    (each: NamedPattern) => drawCube(stateOf(algOfPattern(each)), { view, palette, size: PICTURE_WIDTH }),
    [view, palette],
  );
  const onInsert = (): void => host.post({ type: "insert", name: pattern.name, size: pattern.size });

  return (
    <Gallery
      {...{ exhibit, palette, query, speed, pictureOf, onInsert }}
      noun="pattern"
      label="Patterns"
      items={found}
      chosen={pattern}
      shelfOf={sizeText}
      captionOf={({ name }) => name}
      isWide={view === "net"}
      onChange={choose}
      onChoose={(each) => choose({ pattern: each })}
    >
      <Segments<PatternGalleryState["view"]>
        label="Pictures"
        value={view}
        choices={[
          ["isometric", "Cube"],
          ["net", "Net", "All six faces"],
        ]}
        onChange={(chosen) => choose({ view: chosen })}
      />
    </Gallery>
  );
}

function exhibitOf(pattern: NamedPattern): Exhibit {
  const { name, alias, twin } = pattern;
  const alg = algOfPattern(pattern);
  const start = solved(alg.puzzle.cube);
  const facts = [
    sizeText(pattern),
    counted(countMoves(movesOf(alg), alg.puzzle).stm, "turn"),
    alias && `also called ${alias}`,
    twin && `${twin}, held another way`,
  ];
  const paints = paintsByHome(start, WHITE_TOP, "none");
  return { name, facts, moves: pattern.alg, puzzle: alg.puzzle, state: start, paints, opensAt: "end" };
}

function sizeText({ size }: NamedPattern): string {
  return `${size}×${size}×${size}`;
}
