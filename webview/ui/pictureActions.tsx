import type { JSX } from "preact";
import { useId, useRef, useState } from "preact/hooks";
import { PICTURE_FORMATS, type PictureFormat } from "../../protocol/pictures.js";
import { Icon, ErrorMessage } from "./controls.js";
import { useCommonHost } from "./page.js";
import { copyAsPng, renderPng } from "./png.js";
import { useFlash } from "./useFlash.js";
import "./pictureActions.css";

interface PictureActionsProps {
  /** Called only when a picture is asked for. */
  readonly svg: () => string;
  /** Suggests the file's name. */
  readonly name: string;
}

const VERBS = ["Copy", "Save"] as const;
const LABEL = "Save or copy the picture";
const MENU = { width: 168, items: 4, padding: 12, gap: 4 };

/** One icon button, with a menu to save or copy a picture as PNG or SVG. The page must start with `showPage`. */
export function PictureActions({ svg, name }: PictureActionsProps): JSX.Element {
  const host = useCommonHost();
  const id = useId();
  const menu = useRef<HTMLDivElement>(null);
  const [problem, setProblem] = useState<string>();
  const [isCopied, showCopied] = useFlash();

  async function run(verb: (typeof VERBS)[number], format: PictureFormat): Promise<void> {
    try {
      if (verb === "Save") {
        host.post({
          type: "savePicture",
          name,
          format,
          data: format === "svg" ? svg() : await renderPng(svg()),
        });
      } else {
        await (format === "svg" ? navigator.clipboard.writeText(svg()) : copyAsPng(svg()));
        showCopied();
      }
      menu.current?.hidePopover();
    } catch (error) {
      setProblem(
        `Could not ${verb.toLowerCase()} it: ${error instanceof Error ? error.message : String(error)}`,
      );
    }
  }

  return (
    <span class="picture-actions">
      <button
        class="icon-button"
        title={LABEL}
        aria-label={LABEL}
        aria-haspopup="menu"
        popovertarget={id}
        onClick={({ currentTarget }) => {
          setProblem(undefined);
          Object.assign(menu.current!.style, placeBeside(currentTarget.getBoundingClientRect()));
        }}
      >
        <Icon name={isCopied ? "check" : "device-camera"} />
      </button>
      <div ref={menu} id={id} popover="auto" role="menu" aria-label={LABEL} onKeyDown={moveFocus}>
        {VERBS.flatMap((verb) =>
          PICTURE_FORMATS.map((format, index) => (
            <button
              role="menuitem"
              autofocus={verb === "Copy" && index === 0}
              onClick={() => void run(verb, format)}
            >
              <Icon name={verb.toLowerCase()} />
              {`${verb} as ${format.toUpperCase()}${verb === "Save" && host.hasEditor ? "…" : ""}`}
            </button>
          )),
        )}
        {problem !== undefined && <ErrorMessage>{problem}</ErrorMessage>}
      </div>
      <span class="announcement" aria-live="polite">
        {isCopied && "Picture copied"}
      </span>
    </span>
  );
}

/** Below the button if there is room, and never past the side of the page. */
function placeBeside({ top, right, bottom }: DOMRect): { inset: string; width: string } {
  const { width, items, padding, gap } = MENU;
  // An item is as high as the button.
  const height = items * (bottom - top) + padding;
  const left = Math.max(gap, right - width);
  const fitsBelow = bottom + gap + height <= innerHeight;
  const [above, below] = fitsBelow ? [`${bottom + gap}px`, "auto"] : ["auto", `${innerHeight - top + gap}px`];
  return { inset: `${above} auto ${below} ${left}px`, width: `${width}px` };
}

/** While the menu is open its keys are its own, and none reaches the page's shortcuts. */
function moveFocus(event: KeyboardEvent & { readonly currentTarget: HTMLElement }): void {
  if (event.ctrlKey || event.metaKey) return;
  event.stopPropagation();
  const items = Array.from(event.currentTarget.querySelectorAll("button"));
  const at = items.findIndex((item) => item === document.activeElement);
  const next = { ArrowDown: at + 1, ArrowUp: at - 1, Home: 0, End: -1 }[event.key];
  if (next === undefined) return;
  event.preventDefault();
  items.at(next % items.length)!.focus();
}
