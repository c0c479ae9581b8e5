// Messages that float over the page, as the editor's notifications do.
import { render, type JSX } from "preact";
import { Button } from "../ui/button.js";
import { Icon, IconButton } from "../ui/controls.js";

export interface Notice {
  readonly text: string;
  readonly kind?: "info" | "warning" | "error";
  readonly action?: { readonly label: string; readonly run: () => unknown };
}

/** How long a plain piece of information shows. Any other notice stays until it is dismissed. */
const INFO_MS = 6000;

const region = document.body.appendChild(document.createElement("div"));
region.className = "notices";
region.role = "status";
let notices: readonly Notice[] = [];

/** A notice replaces one with the same text. */
export function notify(notice: Notice): void {
  show([...notices.filter(({ text }) => text !== notice.text), notice]);
  if ((notice.kind ?? "info") === "info" && !notice.action) setTimeout(dismiss, INFO_MS, notice);
}

/** Runs a task and shows a failure as the notice "Could not <what>: <reason>". Never rejects. */
export async function attempt(what: string, task: () => unknown): Promise<void> {
  try {
    await task();
  } catch (error) {
    const reason = error instanceof Error ? error.message : String(error);
    notify({ kind: "error", text: `Could not ${what}: ${reason}` });
  }
}

function dismiss(notice: Notice): void {
  show(notices.filter((each) => each !== notice));
}

function show(list: readonly Notice[]): void {
  notices = list;
  render(
    list.map((notice) => <NoticeCard key={notice.text} notice={notice} />),
    region,
  );
}

function NoticeCard({ notice }: { readonly notice: Notice }): JSX.Element {
  const { text, kind = "info", action } = notice;
  const act = (): void => {
    dismiss(notice);
    action?.run();
  };
  return (
    <div class={`notice notice-${kind}`}>
      <Icon name={kind} />
      <p>{text}</p>
      {action && (
        <Button primary onClick={act}>
          {action.label}
        </Button>
      )}
      <IconButton icon="close" label="Dismiss" onClick={() => dismiss(notice)} />
    </div>
  );
}
