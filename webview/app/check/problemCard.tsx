import type { JSX } from "preact";
import { placeName, type FileFix, type FileProblem } from "../../../protocol/fileCheck.js";
import { Checkbox, Icon } from "../../ui/controls.js";
import { CopyButton } from "../../ui/copyButton.js";
import { svgDataUrl } from "../../ui/png.js";
import { askAbout } from "./askAbout.js";
import { FixedMoves, WrittenMoves } from "./markedMoves.js";
import { useAnswer } from "./useAnswer.js";
import type { Fixes } from "./useFixes.js";
import type { OpenFile } from "./useOpenFile.js";
import "./problemCard.css";

interface ProblemCardProps {
  readonly opened: OpenFile;
  readonly fixes: Fixes;
  readonly index: number;
}

export function ProblemCard({ opened: { file, summary }, fixes, index }: ProblemCardProps): JSX.Element {
  const problem = summary.problems[index]!;
  const { severity, label, message } = problem;
  const pictures = useAnswer("draw an alg", () =>
    askAbout(file, "algsmith/filePictures", { problem: index }),
  );
  const [offered, ticked] = [fixes.of(index), fixes.tickedOf(index)];
  const cautions = new Set(offered?.flatMap(({ caution }) => caution ?? []));
  return (
    <article class={`problem-card ${severity}`}>
      <header>
        <Icon name={severity === "hint" ? "info" : severity} />
        <h2>
          {label} <span class="place">{placeName(problem)}</span>
        </h2>
        <p>{message}</p>
      </header>
      {pictures?.length !== 0 && (
        <div class="pictures">
          {pictures?.map(({ caption, svg }) => (
            <figure>
              <img src={svgDataUrl(svg)} alt="" draggable={false} />
              <figcaption>{caption}</figcaption>
            </figure>
          ))}
        </div>
      )}
      <div class="repair">
        <p class="written">
          <WrittenMoves
            problem={problem}
            fixed={offered?.length === 1 ? offered[0]!.text : offered?.[ticked ?? -1]?.text}
          />
        </p>
        {offered?.map((fix, choice) => (
          <FixOption
            problem={problem}
            fix={fix}
            isTicked={choice === ticked}
            onTick={(isOn) => fixes.tick(index, isOn ? choice : undefined)}
          />
        ))}
        {[...cautions].map((caution) => (
          <p class="caution">{caution}</p>
        ))}
        {!offered && <p class="caution">Looking for a fix…</p>}
        {offered?.length === 0 && severity === "error" && (
          <p class="caution">Algsmith found no small edit that mends it.</p>
        )}
      </div>
    </article>
  );
}

interface FixOptionProps {
  readonly problem: FileProblem;
  readonly fix: FileFix;
  readonly isTicked: boolean;
  readonly onTick: (isTicked: boolean) => void;
}

function FixOption({ problem, fix, isTicked, onTick }: FixOptionProps): JSX.Element {
  const text = (
    <span class="fix-text">
      <FixedMoves written={problem.text} fixed={fix.text} />
      <small>
        {fix.title} · {fix.isSafe ? <b>Safe</b> : "Your call"}
      </small>
    </span>
  );
  return (
    <div class={isTicked ? "fix-option ticked" : "fix-option"}>
      {fix.isWritable ? (
        <Checkbox checked={isTicked} onChange={onTick}>
          {text}
        </Checkbox>
      ) : (
        text
      )}
      <CopyButton label="Copy the fixed alg" text={fix.text} />
    </div>
  );
}
