import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import type { ContestMatch } from "../../core/practice/index.js";
import type { ToPractice } from "../../protocol/practice.js";
import { Button } from "../ui/button.js";
import { usePractice } from "./pageContext.js";

type MadeLink = Extract<ToPractice, { type: "link" }>;

/** Asks the host for the link of a challenge or a reply, which `ChallengeLinkView` then shows. */
export function CopyLinkButton({
  match,
  primary,
}: {
  readonly match: ContestMatch;
  readonly primary?: boolean;
}): JSX.Element {
  const { host } = usePractice();
  const copy = (): void => host.post({ type: "actOn", action: "copyLink", id: match.id });
  return (
    <Button icon="link" primary={primary} onClick={copy}>
      {match.link === "reply" ? "Copy Reply" : "Copy Link"}
    </Button>
  );
}

/** The link that the host made last, so that it can be sent even if the clipboard was refused. */
export function ChallengeLinkView(): JSX.Element {
  const { host } = usePractice();
  const [made, setMade] = useState<MadeLink>();
  useLayoutEffect(() => host.listen((message) => message.type === "link" && setMade(message)), []);
  return (
    <div class="made-link" role="status">
      {made && <LinkToSend key={made.link} {...made} />}
    </div>
  );
}

function LinkToSend({ link, isCopied }: MadeLink): JSX.Element {
  const { host, report } = usePractice();
  const canShare = !host.hasEditor && "share" in navigator;

  function share(): void {
    navigator.share({ url: link }).catch((error: unknown) => {
      const { name, message } = error as Error;
      if (name !== "AbortError") report(`The link could not be shared: ${message}`);
    });
  }

  return (
    <>
      <p>
        {isCopied
          ? "The link is copied. Send it to your rival."
          : "The browser would not copy the link. Copy it from here, and send it to your rival."}
      </p>
      <div class="toolbar" ref={reveal}>
        <input
          type="text"
          class="field"
          aria-label="Link to send"
          readOnly
          value={link}
          onFocus={({ currentTarget }) => currentTarget.select()}
        />
        {canShare && (
          <Button icon="share" onClick={share}>
            Share
          </Button>
        )}
      </div>
    </>
  );
}

function reveal(element: HTMLElement | null): void {
  element?.scrollIntoView({ block: "nearest" });
}
