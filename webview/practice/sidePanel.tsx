import type { ComponentChildren, JSX } from "preact";
import { useRef } from "preact/hooks";
import { Icon } from "../ui/controls.js";

interface SideProps {
  readonly label: string;
  readonly children: ComponentChildren;
}

/** The column beside the arena. On a phone it is below, and has a handle, since a swipe on the arena does not scroll. */
export function SidePanel({ label, children }: SideProps): JSX.Element {
  const side = useRef<HTMLElement>(null);

  function toggle(): void {
    const columns = side.current!.parentElement!;
    if (columns.scrollTop > 0) columns.scrollTo({ top: 0 });
    else side.current!.scrollIntoView();
  }

  return (
    <aside ref={side} class="side" aria-label={label}>
      <button class="side-handle" onClick={toggle}>
        {label}
        <Icon name="unfold" />
      </button>
      {children}
    </aside>
  );
}
