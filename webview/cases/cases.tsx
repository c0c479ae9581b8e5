import type { JSX } from "preact";
import { useCallback, useMemo } from "preact/hooks";
import { countMoves, effortOf, type Hands } from "../../core/analysis/index.js";
import {
  KINDS_WITH_ALGS,
  drawKnownCase,
  findCases,
  KIND_TITLES,
  knownCases,
  maskOfKind,
  caseStateOfAlg,
  type KindWithAlgs,
  type KnownCase,
} from "../../core/cases/index.js";
import { movesOf, readAlg, YELLOW_TOP } from "../../core/puzzle/index.js";
import type { FromCases, ToCases } from "../../protocol/cases.js";
import { paintsByHome } from "../cube3d/paints.js";
import { Gallery, PICTURE_WIDTH, type Exhibit } from "../gallery/gallery.js";
import { IconButton, Segments } from "../ui/controls.js";
import { counted, formatFigure } from "../ui/figures.js";
import { DEFAULT_SETTINGS, useLastMessages, useSavedState } from "../ui/hooks.js";
import type { Host } from "../ui/host.js";
import { readSaved } from "./saved.js";

export function Cases({ host }: { readonly host: Host<ToCases, FromCases> }): JSX.Element {
  const [choices, choose] = useSavedState(host, readSaved);
  const { palette, hands } = useLastMessages(host).settings ?? DEFAULT_SETTINGS;
  const { query, speed } = choices;
  const setInView = query.trim() === "" ? choices.known.set : undefined;
  const found = useMemo(() => (setInView ? knownCases(setInView) : findCases(query)), [setInView, query]);
  const known = found.includes(choices.known) ? choices.known : (found[0] ?? choices.known);
  const algIndex = known === choices.known ? choices.algIndex : 0;
  const exhibit = useMemo(() => exhibitOf(known, known.algs[algIndex]!, hands), [known, algIndex, hands]);
  const pictureOf = useCallback(
    (each: KnownCase) => drawKnownCase(each.set, each.algs[0]!, palette, PICTURE_WIDTH),
    [palette],
  );
  const onInsert = (): void => host.post({ type: "insertCase", title: known.title, algIndex });

  const variants = known.algs.length > 1 && (
    <Segments
      label="Alg"
      value={algIndex}
      choices={known.algs.map((alg, index) => [index, `Alg ${index + 1}`, alg])}
      onChange={(chosen) => choose({ known, algIndex: chosen })}
    />
  );

  return (
    <Gallery
      {...{ exhibit, palette, query, speed, variants, captionOf, pictureOf, onInsert }}
      noun="case"
      label="Cases"
      items={found}
      chosen={known}
      shelfOf={({ set, family }) => (setInView ? family : `${KIND_TITLES[set]} · ${family}`)}
      onChange={choose}
      onChoose={(each) => choose({ known: each, algIndex: each === known ? algIndex : 0 })}
    >
      <Segments<KindWithAlgs | undefined>
        label="Set"
        value={setInView}
        choices={KINDS_WITH_ALGS.map((set) => [set, KIND_TITLES[set]])}
        onChange={(set) => choose({ query: "", known: knownCases(set)[0]!, algIndex: 0 })}
      />
      <IconButton
        icon={host.hasEditor ? "library" : "download"}
        label={`${host.hasEditor ? "Insert" : "Download"} all ${knownCases(known.set).length} ${KIND_TITLES[known.set]} cases`}
        onClick={() => host.post({ type: "insertSet", set: known.set })}
      />
    </Gallery>
  );
}

function captionOf({ set, name, title, nickname }: KnownCase): JSX.Element {
  return (
    <>
      {set === "f2l" || set === "oll" ? title : name} {set === "oll" && <small>{nickname}</small>}
    </>
  );
}

/** One of a case's algs, ready to be played from that case. */
function exhibitOf({ set, title, nickname }: KnownCase, text: string, hands: Hands): Exhibit {
  const { alg } = readAlg(text);
  const moves = movesOf(alg);
  const start = caseStateOfAlg(set, text);
  const facts = [
    nickname,
    counted(countMoves(moves, alg.puzzle).stm, "turn"),
    `effort ${formatFigure(effortOf(moves, alg.puzzle, hands), 1)}`,
  ];
  // Also colour the first two layers, which the alg breaks and restores. CMLL ignores their middle slice.
  const below = paintsByHome(start, YELLOW_TOP, set === "cmll" ? "cmll" : "f2l");
  const paints = paintsByHome(start, YELLOW_TOP, maskOfKind(set)).map((paint, home) =>
    paint === "masked" ? below[home]! : paint,
  );
  return { name: title, facts, moves: text, puzzle: alg.puzzle, state: start, paints };
}
