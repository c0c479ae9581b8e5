import type { JSX } from "preact";
import {
  algText,
  withFavouriteFirst,
  type CaseResult,
  type RankedAlg,
  type RankMetric,
} from "../../core/algset/index.js";
import type { AlgsetCard } from "../algsetReader/jobReader.js";
import { Icon } from "../ui/controls.js";
import { counted } from "../ui/figures.js";
import { svgDataUrl } from "../ui/png.js";
import { scoreText } from "./findings.js";

export interface ShownCase {
  readonly number: number;
  /** Undefined until the case is drawn. */
  readonly card: AlgsetCard | undefined;
  readonly result: CaseResult | undefined;
  readonly favourite: string | undefined;
  /** The text to show if the case has no alg. */
  readonly lack: string;
}

const ALGS_PER_ROW = 3;

/** A case in the list: a tile before a search, and then a row with its best algs by `rank`. */
export function CaseCells(props: ShownCase & { readonly rank: RankMetric | undefined }): JSX.Element {
  const { number, card, result, favourite, lack, rank } = props;
  const favouriteAlg = result?.algs.find(({ moves }) => moves === favourite);
  const algs = result ? withFavouriteFirst(result, favouriteAlg).algs.slice(0, ALGS_PER_ROW) : [];
  return (
    <>
      <div class="case-picture">
        {card?.svg ? (
          <img src={svgDataUrl(card.svg)} alt="" draggable={false} />
        ) : (
          <span class="alg">{card?.setup}</span>
        )}
      </div>
      <div class="case-name">
        <b>{card?.name ?? `Case ${number}`}</b> <small>{card?.name && `#${number}`}</small>{" "}
        {algs.length > 0 && <small>{counted(result!.found, "alg")}</small>}
      </div>
      {rank && (
        <div class="case-algs">
          {algs.length === 0 && <p class="lack">{lack}</p>}
          {algs.map((alg) => (
            <p>
              <AlgText alg={alg} />
              {alg.moves === favourite && <Icon name="star-full" />}
              <span class="score">{scoreText(alg, rank)}</span>
            </p>
          ))}
        </div>
      )}
    </>
  );
}

/** An alg with its adjustments dimmed. */
export function AlgText({ alg }: { readonly alg: RankedAlg }): JSX.Element {
  const { before, moves, after } = alg;
  return (
    <span class="alg" title={algText(alg)}>
      {before && <i>({before}) </i>}
      {moves}
      {after && <i> ({after})</i>}
    </span>
  );
}
