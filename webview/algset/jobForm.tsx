import type { ComponentChildren, JSX } from "preact";
import { useContext, useState } from "preact/hooks";
import {
  DEFAULT_KEEP,
  ESQ_WEIGHTS,
  isWithin,
  JOB_PUZZLES,
  newJob,
  problemText,
  RANK_METRICS,
  textOf,
} from "../../core/algset/index.js";
import { paletteOf, type Palette } from "../../core/picture/index.js";
import { COLOURS, findPuzzleDefinition, MASK_NAMES } from "../../core/puzzle/index.js";
import { Icon, IconButton, ErrorMessage } from "../ui/controls.js";
import { useCommonHost } from "../ui/page.js";
import { asLines, removalEdit, textAt, valueAt } from "./draft.js";
import { EquivalencePicker } from "./equivalencePicker.js";
import { METRICS } from "./findings.js";
import { Choice, FieldRow, FormContext, LinesRow, SortRows, SubgroupRows, Text } from "./jobFields.js";

interface JobFormProps {
  readonly pieces: readonly string[];
  readonly palette: Palette;
  readonly children: ComponentChildren;
}

const PUZZLE_CHOICES = JOB_PUZZLES.map((name) => {
  const title =
    findPuzzleDefinition(name)?.title ?? name[0]!.toUpperCase() + name.slice(1).replace(/x(?=\d)/g, "×");
  return [name, title] as const;
});

const MAIN_FIELDS = [
  "name",
  "puzzle",
  "definition",
  "scramble",
  "equivalences",
  "preAdjust",
  "postAdjust",
  "subgroups",
];
const RANKING_FIELDS = ["rank", "tieBreak", "keep", "effortCosts", "rankWeights", "searchWeights"];
const PICTURE_PATHS = ["view", "hold", "mask", "colours"].map((name) => ["picture", name]);
const FORM_PATHS = [...[...MAIN_FIELDS, ...RANKING_FIELDS, "sort"].map((name) => [name]), ...PICTURE_PATHS];

export function JobForm({ pieces, palette, children }: JobFormProps): JSX.Element {
  const { draft, problems, edit } = useContext(FormContext);
  const { hasEditor } = useCommonHost();
  const [isPicking, setPicking] = useState(false);
  const puzzle = textAt(draft, ["puzzle"]);
  const equivalences = textAt(draft, ["equivalences"]);

  /** Equivalences that the user has not touched follow the puzzle. */
  function choosePuzzle(name: string): void {
    const fresh = newJob(name);
    edit({ path: ["puzzle"], value: name });
    if (fresh.definition && !draft.definition) edit({ path: ["definition"], value: fresh.definition });
    if (equivalences === textOf(newJob(puzzle).equivalences))
      edit({ path: ["equivalences"], value: fresh.equivalences });
  }

  function addEquivalence(line: string): void {
    edit({ path: ["equivalences"], value: asLines(`${equivalences.trimEnd()}\n${line}`.trimStart()) });
  }

  return (
    <div class="form">
      {problems
        .filter(({ path }) => !FORM_PATHS.some((field) => isWithin(path, field)))
        .map((problem) => (
          <ErrorMessage>
            {problemText(problem)}{" "}
            {!hasEditor && problem.path.length > 0 && (
              <button class="link" onClick={() => edit(removalEdit(draft, problem.path))}>
                Remove it
              </button>
            )}
          </ErrorMessage>
        ))}
      <FieldRow label="Puzzle" paths={[["puzzle"], ["name"]]}>
        <Choice path={["puzzle"]} label="Puzzle" choices={PUZZLE_CHOICES} onChange={choosePuzzle} />
        <Text path={["name"]} label="Name" placeholder="Name of the set" />
      </FieldRow>
      {(/^\s*custom\s*$/i.test(puzzle) || problems.some(({ path }) => path[0] === "definition")) && (
        <LinesRow path={["definition"]} label="Definition" placeholder="R: (UR BR DR FR)" />
      )}
      <LinesRow
        path={["scramble"]}
        label="Scramble"
        placeholder="[A, B] branches; <A, B, U> generates"
        staysEmpty
      />
      <LinesRow path={["equivalences"]} label="Equivalences" placeholder="None">
        <IconButton
          icon="inspect"
          label="Pick pieces"
          pressed={isPicking}
          onClick={() => setPicking(!isPicking)}
        />
      </LinesRow>
      {isPicking && (
        <EquivalencePicker key={puzzle} {...{ puzzle, pieces, palette }} onAdd={addEquivalence} />
      )}
      <FieldRow label="Adjust" paths={[["preAdjust"], ["postAdjust"]]}>
        {(["pre", "post"] as const).map((side) => (
          <span class="phrase half">
            <span aria-hidden>{side}</span>
            <Text
              path={[`${side}Adjust`]}
              label={side === "pre" ? "Pre-adjust" : "Post-adjust"}
              placeholder="None"
            />
          </span>
        ))}
      </FieldRow>
      <SubgroupRows />
      <Fold title="Sorting" fields={["sort"]}>
        <SortRows />
      </Fold>
      <Fold title="Ranking and weights" fields={RANKING_FIELDS}>
        <RankingFields />
      </Fold>
      <Fold title="Pictures" fields={["picture"]}>
        <PictureFields palette={palette} />
      </Fold>
      {children}
    </div>
  );
}

interface FoldProps {
  readonly title: string;
  readonly fields: readonly string[];
  readonly children: ComponentChildren;
}

/** A collapsible section of rarely used fields. It opens when one of them has a problem. */
function Fold({ title, fields, children }: FoldProps): JSX.Element {
  const { draft, problems } = useContext(FormContext);
  const [isOpen, setOpen] = useState(false);
  if (!isOpen && problems.some(({ path }) => fields.includes(String(path[0])))) setOpen(true);
  return (
    <>
      <button class="fold" aria-expanded={isOpen} onClick={() => setOpen(!isOpen)}>
        <Icon name={isOpen ? "chevron-down" : "chevron-right"} />
        {title}
        {!isOpen && fields.some((name) => name in draft) && <small>set</small>}
      </button>
      {isOpen && children}
    </>
  );
}

const METRIC_CHOICES = RANK_METRICS.map((metric) => [metric, METRICS[metric].title] as const);
const VIEW_CHOICES = [
  ["", "Automatic"],
  ["top", "From above"],
  ["isometric", "Isometric"],
  ["net", "Net"],
] as const;

function RankingFields(): JSX.Element {
  return (
    <>
      <FieldRow label="Rank by" paths={[["rank"], ["tieBreak"]]}>
        <Choice path={["rank"]} label="Rank" choices={[["", "Default"], ...METRIC_CHOICES]} />
        <span class="phrase">
          <span aria-hidden>then</span>
          <Choice path={["tieBreak"]} label="Tie-break" choices={[["", "Text"], ...METRIC_CHOICES]} />
        </span>
      </FieldRow>
      <FieldRow label="Keep" paths={[["keep"]]}>
        <span class="phrase">
          <Text path={["keep"]} label="Keep" placeholder={String(DEFAULT_KEEP)} isNumber />
          <span>algs a case, or “all”</span>
        </span>
      </FieldRow>
      <LinesRow path={["effortCosts"]} label="Effort costs" placeholder="The usual, or “regrip: 6”" />
      <LinesRow path={["rankWeights"]} label="ESQ weights" placeholder={ESQ_WEIGHTS.join("\n")} />
      <LinesRow path={["searchWeights"]} label="Search weights" placeholder="None, or “match”" />
    </>
  );
}

function PictureFields({ palette }: { readonly palette: Palette }): JSX.Element {
  const { draft, edit } = useContext(FormContext);
  const own = valueAt(draft, ["picture", "colours"]);
  const colours = paletteOf("standard", { ...palette, ...(own as object | undefined) });
  return (
    <>
      <FieldRow label="View">
        <Choice path={["picture", "view"]} label="View" choices={VIEW_CHOICES} />
        <Text path={["picture", "hold"]} label="Hold" placeholder="yellow green" />
      </FieldRow>
      <FieldRow label="Mask">
        <Text
          path={["picture", "mask"]}
          label="Mask"
          placeholder="A mask's name, or pieces"
          suggestions={MASK_NAMES}
        />
      </FieldRow>
      <FieldRow label="Colours" paths={PICTURE_PATHS}>
        {COLOURS.map((colour) => (
          <input
            type="color"
            title={colour}
            aria-label={`In place of ${colour}`}
            value={colours[colour]}
            onInput={({ currentTarget: { value } }) => edit({ path: ["picture", "colours", colour], value })}
          />
        ))}
        {own !== undefined && (
          <IconButton
            icon="discard"
            label="Use the usual colours"
            onClick={() => edit({ path: ["picture", "colours"] })}
          />
        )}
      </FieldRow>
    </>
  );
}
