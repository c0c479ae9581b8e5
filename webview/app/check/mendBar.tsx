import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { describeCheckCounts } from "../../../core/sheet/index.js";
import { AlgsmithError, counted, decodeBase64, withCommas } from "../../../core/util/index.js";
import type { MendedFile } from "../../../protocol/fileCheck.js";
import { Button } from "../../ui/button.js";
import { Icon, IconButton } from "../../ui/controls.js";
import { downloadFile } from "../files.js";
import { askAbout } from "./askAbout.js";
import { createSheetFile } from "./sheetFile.js";
import type { Fixes } from "./useFixes.js";
import type { OpenAction, OpenFile } from "./useOpenFile.js";
import { useTask } from "./useTask.js";
import { verdictOn } from "./verdict.js";

interface MendBarProps {
  readonly opened: OpenFile;
  readonly fixes: Fixes;
  readonly onOpen: OpenAction;
}

interface Outcome {
  readonly mended: MendedFile;
  /** What was done with the file, to start a sentence. */
  readonly deed: string;
  /** The choices that it was made from, as JSON. */
  readonly choices: string;
}

/** Stays in view, and hands over the mended file. Null for a file with nothing to mend. */
export function MendBar({ opened: { file, summary }, fixes, onOpen }: MendBarProps): JSX.Element | null {
  const [task, run] = useTask();
  const [outcome, setOutcome] = useState<Outcome>();
  const { problems } = summary;
  const { choices, searched } = fixes;
  const isSearching = searched < problems.length;
  const isFixable = (index: number): boolean | undefined =>
    fixes.of(index)?.some(({ isWritable }) => isWritable);
  const isOffered = problems.some(({ severity }, index) => severity !== "hint" && (isFixable(index) ?? true));
  if (!isOffered && choices.length === 0) return null;

  const mend = async (): Promise<Omit<Outcome, "deed">> => {
    const final = await fixes.finalChoices();
    if (final.length === 0) throw new AlgsmithError("no fix is ticked.");
    return {
      mended: await askAbout(file, "algsmith/mendFile", { fixes: final }),
      choices: JSON.stringify(final),
    };
  };
  const download = async (): Promise<void> => {
    const made = await mend();
    downloadFile(made.mended.name, decodeBase64(made.mended.base64));
    setOutcome({ ...made, deed: `Downloaded ${made.mended.name}` });
  };
  const copy = async (): Promise<void> => {
    const made = mend();
    // Safari lets a page write only during the click, so the clipboard is given a promise of the text.
    const text = made.then(
      ({ mended }) => new Blob([decodeBase64(mended.base64) as BlobPart], { type: "text/plain" }),
    );
    await Promise.all([text, navigator.clipboard.write([new ClipboardItem({ "text/plain": text })])]);
    setOutcome({ ...(await made), deed: "Copied the cells" });
  };
  const disabled = task !== undefined || (choices.length === 0 && !isSearching);

  return (
    <footer class="mend-bar">
      <div role="status">
        {outcome?.choices === JSON.stringify(choices) && (
          <MendOutcome
            outcome={outcome}
            onShow={() =>
              onOpen(() =>
                createSheetFile(outcome.mended.name, decodeBase64(outcome.mended.base64), file.isPasted),
              )
            }
            onDismiss={() => setOutcome(undefined)}
          />
        )}
      </div>
      <div class="mend-actions">
        <p>
          <b>{fixCount(choices.length)} ticked</b>
          {isSearching ? (
            <small>
              Searched {withCommas(searched)} of {counted(problems.length, "problem")}…
            </small>
          ) : (
            task && <small>Mending, and checking again…</small>
          )}
        </p>
        {file.isPasted && (
          <Button primary icon="copy" disabled={disabled} onClick={() => run("copy the cells", copy)}>
            Copy mended cells
          </Button>
        )}
        {file.isPasted ? (
          <IconButton
            icon="desktop-download"
            label="Download mended file"
            disabled={disabled}
            onClick={() => run("mend the cells", download)}
          />
        ) : (
          <Button
            primary
            icon="desktop-download"
            disabled={disabled}
            onClick={() => run(`mend ${file.name}`, download)}
          >
            Download mended file
          </Button>
        )}
      </div>
    </footer>
  );
}

interface MendOutcomeProps {
  readonly outcome: Outcome;
  readonly onShow: () => void;
  readonly onDismiss: () => void;
}

function MendOutcome({ outcome: { mended, deed }, onShow, onDismiss }: MendOutcomeProps): JSX.Element {
  const { icon, headline } = verdictOn(mended.summary);
  return (
    <div class="mend-outcome">
      <Icon name={icon} />
      <div>
        <p>
          {deed}, with {fixCount(mended.fixed)}. <b>Checked again: {headline}.</b>
        </p>
        <p class="muted">{[describeCheckCounts(mended.summary.counts), ...mended.notes].join(" ")}</p>
        <button onClick={onShow}>Open its report</button>
      </div>
      <IconButton icon="close" label="Dismiss" onClick={onDismiss} />
    </div>
  );
}

function fixCount(count: number): string {
  return count === 1 ? "1 fix" : `${withCommas(count)} fixes`;
}
