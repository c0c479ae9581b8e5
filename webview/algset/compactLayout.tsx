// On a phone or a tablet the web app shows one part of the page at a time: the cases, the job, or one case.
import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { Button } from "../ui/button.js";
import { IconButton } from "../ui/controls.js";
import { formatFigure } from "../ui/figures.js";
import { useCommonHost } from "../ui/page.js";

const SMALL_SCREEN = "(max-width: 1099px), (max-height: 500px)";

export function useCompactLayout(): boolean {
  const { hasEditor } = useCommonHost();
  const [query] = useState(() => matchMedia(SMALL_SCREEN));
  const [isSmall, setSmall] = useState(query.matches);
  useLayoutEffect(() => {
    query.onchange = () => setSmall(query.matches);
    return () => (query.onchange = null);
  }, []);
  return isSmall && !hasEditor;
}

interface FullScreenDialogProps {
  readonly label: string;
  /** Called when Escape or a phone's Back gesture has closed the dialog. */
  readonly onClosed: () => void;
  readonly children: ComponentChildren;
}

export function FullScreenDialog({ label, onClosed, children }: FullScreenDialogProps): JSX.Element {
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => {
    const element = dialog.current!;
    element.showModal();
    // Closing, unlike removal, returns the focus to where it was.
    return () => element.close();
  }, []);
  return (
    <dialog
      ref={dialog}
      class="full-screen"
      aria-label={label}
      onClose={onClosed}
      // Outside the dialog, Escape cancels the search.
      onKeyDown={(event) => event.key === "Escape" && event.stopPropagation()}
    >
      {children}
    </dialog>
  );
}

interface CasePagerProps {
  readonly index: number;
  readonly count: number;
  readonly onPick: (index: number) => void;
  readonly onClose: () => void;
}

export function CasePager({ index, count, onPick, onClose }: CasePagerProps): JSX.Element {
  return (
    <footer class="case-pager">
      <Button icon="arrow-left" onClick={onClose}>
        All Cases
      </Button>
      <IconButton
        icon="chevron-left"
        label="Previous case"
        disabled={index === 0}
        onClick={() => onPick(index - 1)}
      />
      <span>
        {formatFigure(index + 1)} of {formatFigure(count)}
      </span>
      <IconButton
        icon="chevron-right"
        label="Next case"
        disabled={index === count - 1}
        onClick={() => onPick(index + 1)}
      />
    </footer>
  );
}
