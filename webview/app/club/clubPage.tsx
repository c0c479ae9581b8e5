// Joining, signing in and looking after the club. Its contests are in Practice.
import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { readAccountLink, type AccountLink } from "../../../protocol/clubLinks.js";
import type { ClubInfo } from "../../../protocol/clubValues.js";
import { DailyBoard, RatingBoard } from "../../club/boards.js";
import { ClubContext, useAnswer, type Place } from "../../club/clubContext.js";
import { PlaceView } from "../../club/places.js";
import { Button } from "../../ui/button.js";
import { ErrorMessage } from "../../ui/controls.js";
import { addressOf } from "../pages.js";
import { currentSettings } from "../settings.js";
import { AccountCard } from "./accountCard.js";
import { address, call } from "./api.js";
import { EditorApproval, EditorCard, JoinForm, ResetForm, SignInForm } from "./entrance.js";
import { InvitationsCard, MembersCard, SettingsCard } from "./ownerCards.js";
import "../../practice/practice.css";
import "../practice/page.css";
import "./page.css";

export function ClubPage(): JSX.Element {
  const [revision, setRevision] = useState(0);
  const [places, setPlaces] = useState<readonly Place[]>([]);
  const [link, dropFromLink] = useAccountLink();
  const refresh = (): void => setRevision((last) => last + 1);
  const answer = useAnswer(() => call("club", {}), [revision]);
  if (!answer) return <main class="practice" />;
  if (!answer.ok) {
    return (
      <main class="practice">
        <section class="empty">
          <ErrorMessage>{answer.message}</ErrorMessage>
          <p class="muted">The other pages work without it.</p>
          <Button onClick={refresh}>Try Again</Button>
        </section>
      </main>
    );
  }

  const info = answer.value;
  const browse = (place: Place): void => setPlaces([...places, place]);
  const place = places.at(-1);
  const onDone = (used?: keyof AccountLink): void => {
    if (used) dropFromLink(used);
    refresh();
  };
  return (
    <ClubContext.Provider
      value={{ call, address, info, revision, refresh, browse, palette: currentSettings().palette }}
    >
      <main class="practice">
        <div class="club">
          {place ? (
            <PlaceView place={place} onBack={() => setPlaces(places.slice(0, -1))} />
          ) : (
            <div class="cards club-page">
              <h1>{info.name}</h1>
              <Cards {...{ info, link, onDone }} />
            </div>
          )}
        </div>
      </main>
    </ClubContext.Provider>
  );
}

interface CardsProps {
  readonly info: ClubInfo;
  readonly link: AccountLink;
  /** A form has succeeded, and has perhaps used up a part of the link. */
  readonly onDone: (used?: keyof AccountLink) => void;
}

function Cards({ info: { me, isOpen, isPublic }, link, onDone }: CardsProps): JSX.Element {
  const boards = (
    <>
      <RatingBoard />
      <DailyBoard />
    </>
  );
  if (link.reset) return <ResetForm token={link.reset} onDone={() => onDone("reset")} />;
  if (!me) {
    const { invitation } = link;
    const mayJoin = invitation !== undefined || isOpen;
    const onEntered = (): void => (link.back ? goToContests() : onDone("invitation"));
    return (
      <>
        {mayJoin && <JoinForm invitation={invitation} onDone={onEntered} />}
        <SignInForm mayJoin={mayJoin} onDone={onEntered} />
        {isPublic && boards}
      </>
    );
  }
  if (link.editor)
    return <EditorApproval code={link.editor} handle={me.handle} onDone={() => onDone("editor")} />;
  return (
    <>
      <section class="welcome" aria-label="Contests">
        <h2>
          You are signed in as {me.handle}
          <Button primary icon="watch" onClick={goToContests}>
            Compete
          </Button>
        </h2>
        <p class="muted">Ranked attempts, the daily scramble, challenges and live races are in Practice.</p>
        {link.invitation && <p>To join as someone else with this invitation, sign out first.</p>}
      </section>
      {me.isOwner && (
        <>
          <InvitationsCard />
          <SettingsCard />
          <MembersCard />
        </>
      )}
      {boards}
      <AccountCard />
      <EditorCard />
    </>
  );
}

function goToContests(): void {
  location.assign(`${addressOf("practice")}#club`);
}

/** What the address carries, and a function that takes a used part out of it, so that a reload does not ask again. */
function useAccountLink(): [AccountLink, (used: keyof AccountLink) => void] {
  const [link, setLink] = useState(() => readAccountLink(location.href));
  useLayoutEffect(() => addEventListener("hashchange", () => setLink(readAccountLink(location.href))), []);
  function drop(used: keyof AccountLink): void {
    const rest = new URLSearchParams(Object.entries(link).filter(([name]) => name !== used)).toString();
    history.replaceState(null, "", location.pathname + (rest && `#${rest}`));
    setLink(readAccountLink(location.href));
  }
  return [link, drop];
}
