import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { Button } from "../../ui/button.js";
import { Icon, IconButton } from "../../ui/controls.js";
import { attempt } from "../notices.js";
import { EXAMPLE } from "./example.js";
import { forgetFile, recentFiles, type RecentFile } from "./savedFiles.js";
import { GOOGLE_SHEETS_STEPS, readPastedText } from "./sheetFile.js";
import { reopen, type OpenAction } from "./useOpenFile.js";
import "./start.css";

const DATE_FORMAT = { day: "numeric", month: "short", hour: "2-digit", minute: "2-digit" } as const;

interface StartProps {
  readonly onOpen: OpenAction;
  readonly onPick: () => void;
}

export function Start({ onOpen, onPick }: StartProps): JSX.Element {
  const [isPasting, setPasting] = useState(false);
  return (
    <div class="start">
      <header>
        <h1>Find the wrong algs in your sheet</h1>
        <p>Algsmith tries your algs on a cube, and shows which are wrong, why, and the fix.</p>
      </header>

      <section class="drop-zone" aria-label="Choose what to check">
        {isPasting ? (
          <PasteBox onOpen={onOpen} onCancel={() => setPasting(false)} />
        ) : (
          <>
            <Specimen />
            <h2>Drop your spreadsheet here</h2>
            <div class="choices">
              <Button primary icon="folder-opened" onClick={onPick}>
                Choose a file
              </Button>
              <Button icon="clippy" onClick={() => setPasting(true)}>
                Paste cells
              </Button>
              <Button icon="play" onClick={() => onOpen(() => EXAMPLE)}>
                Try an example
              </Button>
            </div>
            <p class="muted">Excel (.xlsx), CSV, TSV, text, Markdown, HTML, JSON or YAML</p>
          </>
        )}
      </section>
      <p class="privacy">
        <Icon name="lock" /> Nothing leaves your device. The check runs in this browser.
      </p>

      <Recent onOpen={onOpen} />

      <div class="answers">
        <section>
          <h2>Is it in Google Sheets?</h2>
          <p>
            Choose <b>{GOOGLE_SHEETS_STEPS}</b> to get every tab. In the phone app it is{" "}
            <b>Share &amp; export → Save as</b>. Or copy the cells, and paste them here.
          </p>
        </section>
        <section>
          <h2>Keep your own layout</h2>
          <p>
            Lists or letter-pair grids, PLL to ZBLL, 3-style, big cubes and reconstructions. Algsmith works
            out what each alg is for, and tells you where it could not.
          </p>
        </section>
        <section>
          <h2>Get the same file back</h2>
          <p>Tick the fixes that you want. Only those cells change: your colours, notes and formulas stay.</p>
        </section>
      </div>
    </div>
  );
}

/** A few rows of a sheet, one of them being put right. */
function Specimen(): JSX.Element {
  return (
    <div class="specimen" aria-hidden>
      <b>Ua</b>
      <code>M2 U M U2 M' U M2</code>
      <Icon name="check" />
      <b>Ub</b>
      <code>
        M2 <del>U</del> <ins>U'</ins> M U2 M' U' M2
      </code>
      <Icon name="error" />
      <b>H</b>
      <code>M2 U M2 U2 M2 U M2</code>
      <Icon name="check" />
    </div>
  );
}

function PasteBox({
  onOpen,
  onCancel,
}: {
  readonly onOpen: OpenAction;
  readonly onCancel: () => void;
}): JSX.Element {
  const box = useRef<HTMLTextAreaElement>(null);
  useLayoutEffect(() => box.current!.focus(), []);
  return (
    <div class="paste-box">
      <label for="pasted">Paste your cells, with their names or headings</label>
      <textarea id="pasted" ref={box} wrap="off" spellcheck={false} autocapitalize="off" autocomplete="off" />
      <div class="choices">
        <Button primary onClick={() => onOpen(() => readPastedText(box.current!.value))}>
          Check these
        </Button>
        <Button onClick={onCancel}>Cancel</Button>
      </div>
    </div>
  );
}

function Recent({ onOpen }: { readonly onOpen: OpenAction }): JSX.Element | null {
  const [files, setFiles] = useState<readonly RecentFile[]>([]);
  // A browser that refuses storage has no recent files.
  const refresh = (): Promise<void> => recentFiles().then(setFiles, () => undefined);
  useEffect(() => void refresh(), []);
  if (files.length === 0) return null;
  return (
    <section class="recent">
      <h2>Kept on this device</h2>
      <ul>
        {files.map(({ id, name, openedAt }) => (
          <li key={id}>
            <button onClick={() => onOpen(() => reopen(id))}>
              <Icon name="file" />
              <span>{name}</span>
              <small>{new Date(openedAt).toLocaleString("en-GB", DATE_FORMAT)}</small>
            </button>
            <IconButton
              icon="trash"
              label={`Forget ${name}`}
              onClick={() => void attempt(`forget ${name}`, () => forgetFile(id).then(refresh))}
            />
          </li>
        ))}
      </ul>
    </section>
  );
}
