import type { JSX } from "preact";
import { useCallback, useMemo, useState } from "preact/hooks";
import * as v from "valibot";
import { RANK_METRICS, type CaseResult, type RankedAlg } from "../../core/algset/index.js";
import { CountSchema, lenientObject } from "../../core/util/index.js";
import type { AlgsetRun, JobDraft } from "../../protocol/algsetPanel.js";
import { endedAs } from "../../protocol/jobs.js";
import type { AlgsetListing } from "../algsetReader/jobReader.js";
import { useSavedState } from "../ui/hooks.js";
import type { Host } from "../ui/host.js";
import { LongList } from "../ui/longList.js";
import { CaseDetail } from "./caseDetail.js";
import { CaseCells, type ShownCase } from "./caseList.js";
import { CasePager, FullScreenDialog } from "./compactLayout.js";
import { favouriteEdit, textAt } from "./draft.js";
import { hasSameSearch, createRanker, sumResults } from "./findings.js";
import { useCards, type JobReaderClient } from "./reader.js";
import { Summary } from "./runStatus.js";
import type { DraftFile } from "./useDraft.js";

interface ResultsProps extends Pick<DraftFile, "edit" | "post"> {
  readonly host: Pick<Host<never, never>, "saved" | "save">;
  readonly reader: JobReaderClient;
  readonly listing: AlgsetListing;
  /** Whether the job has had a problem since it was listed. */
  readonly isStale: boolean;
  /** Undefined unless the run is of these cases. */
  readonly run: AlgsetRun | undefined;
  readonly results: ReadonlyMap<number, CaseResult>;
  readonly draft: JobDraft;
  /** Whether a case opens over the list, rather than beside it. */
  readonly isCompact: boolean;
  readonly isWriting: boolean;
}

const SavedSchema = lenientObject({
  picked: v.fallback(CountSchema, 0),
  /** The metric that the user chose on the page. It applies while the job's own metric still equals `instead`. */
  rank: v.fallback(v.optional(v.picklist(RANK_METRICS)), undefined),
  instead: v.optional(v.unknown()),
});

const TILE_WIDTH = 104;

/** The cases, with whatever has been found for them. */
export function Results(props: ResultsProps): JSX.Element {
  const { host, reader, listing, isStale, run, results, draft, edit, post, isCompact } = props;
  const [{ picked, ...reranking }, choose] = useSavedState(host, (saved) => v.parse(SavedSchema, saved));
  const [wantsFailedOnly, setFailedOnly] = useState(false);
  const [cue, setCue] = useState<object>();
  const [isCaseOpen, setCaseOpen] = useState(false);

  const metrics = RANK_METRICS.filter((metric) => metric !== "effort" || listing.cube);
  const ownRank = metrics.find(
    (metric) => metric === reranking.rank && reranking.instead === listing.order.rank,
  );
  const order = { ...listing.order, rank: ownRank ?? listing.order.rank };
  const ranked = useMemo(() => createRanker(order), [order.rank, order.tieBreak]);
  const resultOf = (number: number): CaseResult | undefined =>
    run && results.has(number) ? ranked(results.get(number)!) : undefined;
  const tally = useMemo(
    () => run && sumResults(listing.numbers, resultOf, run),
    [listing, results, ranked, run?.id, run?.end],
  );
  const isOutdated = run !== undefined && !hasSameSearch(listing.job, run.job);

  const showsFailedOnly = wantsFailedOnly && tally !== undefined && tally.lacking.length > 0;
  const numbers = showsFailedOnly ? tally.lacking : listing.numbers;
  const index = useMemo(() => Math.max(0, numbers.indexOf(picked)), [numbers, picked]);
  const cards = useCards(reader, listing);
  const onView = useCallback(
    (first: number, end: number) => cards.want([numbers[index]!, ...numbers.slice(first, end)]),
    [cards.want, numbers, index],
  );

  function shown(number: number): ShownCase {
    const card = cards.get(number);
    const favourite = card && textAt(draft, ["favourites", card.setup]);
    const result = run && withFavouriteListed(resultOf(number), listing.favourites.get(number), number);
    const lack =
      result?.unsolvable ??
      (!run?.end
        ? "Searching…"
        : endedAs(run.end, "done") && !isOutdated
          ? "No alg at this depth"
          : "No alg yet");
    return { number, card, favourite, result, lack };
  }

  /** A tap or Enter opens the chosen case. An arrow key, which the list reports alike, does not. */
  function openCase(event: Event): void {
    if (!(event.target as Element).closest(".long-list")) return;
    // Enter would go on to press the button that gets the focus.
    event.preventDefault();
    setCaseOpen(true);
  }

  const chosen = shown(numbers[index]!);
  const pick = (next: number): void => choose({ picked: numbers[next]! });
  const detail = (
    <CaseDetail
      {...{ reader, listing, cue }}
      shown={chosen}
      rank={run && order.rank}
      onCue={setCue}
      onFavour={(moves) => chosen.card && edit(favouriteEdit(draft, chosen.card.setup, moves))}
    />
  );
  return (
    <>
      <section
        class={isStale ? "cases stale" : "cases"}
        aria-label="Results"
        onClick={isCompact ? openCase : undefined}
        onKeyDown={isCompact ? (event) => event.key === "Enter" && openCase(event) : undefined}
      >
        {run && tally && (
          <Summary
            {...{ run, tally, metrics, isOutdated, showsFailedOnly, post }}
            isWriting={props.isWriting}
            count={listing.numbers.length}
            rank={order.rank}
            onRank={(rank) => choose({ instead: listing.order.rank, rank })}
            onFailedOnly={setFailedOnly}
            onOutput={(output) => post({ type: "output", output, job: listing.job, order })}
            onDrill={listing.cube && (() => post({ type: "drill", job: listing.job, order }))}
          />
        )}
        <LongList
          key={!run ? "gallery" : showsFailedOnly ? "failed" : "all"}
          label="Cases"
          itemClass={run ? "case-row" : "case-tile"}
          tileWidth={run ? undefined : TILE_WIDTH}
          count={numbers.length}
          chosen={index}
          tallest={null}
          onView={onView}
          followsChosen={isCaseOpen}
          onChoose={pick}
          onEnter={() => isCompact || setCue({})}
        >
          {(each) => <CaseCells {...shown(numbers[each]!)} rank={run && order.rank} />}
        </LongList>
      </section>
      {!isCompact && detail}
      {isCompact && isCaseOpen && (
        <FullScreenDialog label="Case" onClosed={() => setCaseOpen(false)}>
          {detail}
          <CasePager index={index} onPick={pick} count={numbers.length} onClose={() => setCaseOpen(false)} />
        </FullScreenDialog>
      )}
    </>
  );
}

/** A favourite that the search has not kept is listed last. */
function withFavouriteListed(
  result: CaseResult | undefined,
  favourite: RankedAlg | undefined,
  number: number,
): CaseResult | undefined {
  const algs = result?.algs ?? [];
  if (!favourite || algs.some(({ moves }) => moves === favourite.moves)) return result;
  return { number, found: 0, ...result, algs: [...algs, favourite] };
}
