import type { JSX } from "preact";
import { Button } from "../ui/button.js";
import { Segments } from "../ui/controls.js";
import { ClubPane } from "./club/clubPane.js";
import { LocalContests, type CompeteProps } from "./localContests.js";
import { usePractice } from "./pageContext.js";
import "./competeTab.css";

const VENUES = [
  ["club", "Club"],
  ["device", "This device"],
] as const;

/** `club` is the address of the user's club, if they have one. */
export function CompeteTab({ club, ...local }: CompeteProps & { readonly club: string | null }): JSX.Element {
  const { host, choices, choose } = usePractice();
  return (
    <>
      {(club !== null || host.hasEditor) && (
        <div class="toolbar compete-where">
          {club === null ? (
            <Button icon="organization" onClick={() => host.post({ type: "act", action: "signIn" })}>
              Sign In to a Club…
            </Button>
          ) : (
            <Segments
              label="Where"
              value={choices.venue}
              choices={VENUES}
              onChange={(venue) => choose({ venue })}
            />
          )}
        </div>
      )}
      {club !== null && choices.venue === "club" ? (
        <ClubPane key={club} address={new URL(club)} />
      ) : (
        <LocalContests {...local} />
      )}
    </>
  );
}
