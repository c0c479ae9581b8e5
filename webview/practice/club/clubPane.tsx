// The club in the Compete tab: which of its views is shown.
import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import type { Failure } from "../../../core/util/index.js";
import { ClubContext, useAnswer, type Place } from "../../club/clubContext.js";
import { PlaceView } from "../../club/places.js";
import { Button } from "../../ui/button.js";
import { ErrorMessage } from "../../ui/controls.js";
import { usePractice } from "../pageContext.js";
import { ClubAttempt } from "./clubAttempt.js";
import { ClubCards } from "./clubCards.js";
import { RaceRoom } from "./raceRoom.js";
import { useOpening } from "./useOpening.js";

/** How often the inbox and the boards are asked for again. */
const REFRESH_MS = 20_000;
/** How often a club that is down is tried. A solve may be waiting to be sent, and the delay counts as inspection. */
const RETRY_MS = 1000;

export function ClubPane({ address }: { readonly address: URL }): JSX.Element {
  const { callClub: call, mirror, choices, choose, clubRevision } = usePractice();
  const [own, setOwn] = useState(0);
  const [places, setPlaces] = useState<readonly Place[]>([]);
  const { attempt, setAttempt, open } = useOpening();
  const revision = own + clubRevision;
  const refresh = (): void => setOwn((last) => last + 1);
  const isIdle = !attempt && !choices.room;
  const answer = useAnswer(async () => {
    const [info, home] = await Promise.all([call("club", {}), call("home", {})]);
    if (!info.ok) return info;
    // An attempt that is open was cut short by a reload, or is on another device.
    const found = home.ok && home.value.open && { ...home.value.open, receivedAt: performance.now() };
    return home.ok ? { ...home, value: { info: info.value, home: home.value, found } } : home;
  }, [revision]);
  const [shown, setShown] = useState(answer);
  // A failed refresh must not take a running clock or a room off the screen.
  useLayoutEffect(() => setShown((last) => (answer?.ok || isIdle || !last?.ok ? answer : last)), [answer]);
  useLayoutEffect(() => {
    const isDown = shown?.ok === false && shown.code === "system";
    if (!shown || !(isIdle || isDown)) return undefined;
    const timer = setInterval(
      () => {
        if (document.hidden) return;
        // The answer starts the next timer, so requests never pile up.
        clearInterval(timer);
        refresh();
      },
      isDown ? RETRY_MS : REFRESH_MS,
    );
    return () => clearInterval(timer);
  }, [isIdle, shown]);
  const hasAnswered = shown?.ok === true;
  useLayoutEffect(() => {
    const found = shown?.ok && shown.value.found;
    // A room opens its own race again.
    if (found && !(found.contest === "race" && choices.room)) setAttempt(found);
  }, [hasAnswered]);

  if (!shown) return <p class="empty muted">Asking the club…</p>;
  if (!shown.ok) return <Unavailable failure={shown} address={address} onRetry={refresh} />;
  const { info, home, found } = shown.value;
  const browse = (place: Place): void => setPlaces([...places, place]);
  const place = places.at(-1);
  const leaveRoom = (): void => {
    choose({ room: null });
    refresh();
  };
  const closeAttempt = (): void => {
    setAttempt(undefined);
    refresh();
  };
  const placeView = place && <PlaceView place={place} onBack={() => setPlaces(places.slice(0, -1))} />;
  return (
    <ClubContext.Provider value={{ call, address, info, revision, refresh, browse, palette: mirror.palette }}>
      <div class="club">
        {attempt ? (
          <ClubAttempt key={attempt.id} attempt={attempt} onAgain={open} onClose={closeAttempt} />
        ) : choices.room ? (
          <RaceRoom key={choices.room} id={choices.room} onLeave={leaveRoom} onRace={() => setPlaces([])}>
            {placeView}
          </RaceRoom>
        ) : (
          (placeView ?? (
            <ClubCards home={home} onOpen={open} onResume={found ? () => setAttempt(found) : undefined} />
          ))
        )}
      </div>
    </ClubContext.Provider>
  );
}

interface UnavailableProps {
  readonly failure: Failure;
  readonly address: URL;
  readonly onRetry: () => void;
}

function Unavailable({ failure, address, onRetry }: UnavailableProps): JSX.Element {
  const { host, choices } = usePractice();
  if (failure.code === "signed-out") {
    return (
      <section class="empty">
        <p>
          Sign in to the club at {address.host}{" "}
          {choices.room ? "to join the race" : "for its ladder, daily scramble, challenges and live races"}.
        </p>
        <Button primary onClick={() => host.post({ type: "act", action: "signIn" })}>
          Sign In
        </Button>
      </section>
    );
  }
  return (
    <section class="empty">
      <ErrorMessage>{failure.message}</ErrorMessage>
      <p class="muted">The timer, the trainer and the contests on this device work without it.</p>
      <p class="muted">A solve that is waiting is sent as soon as the club answers.</p>
      <Button onClick={onRetry}>Try Again</Button>
    </section>
  );
}
