import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { performanceText, phaseUnderWay } from "../../../core/practice/index.js";
import type { Failure } from "../../../core/util/index.js";
import { raceLink } from "../../../protocol/clubLinks.js";
import { FIRST_PHASE, type ClubRoom } from "../../../protocol/clubValues.js";
import { useClub } from "../../club/clubContext.js";
import { Handle, Time } from "../../club/results.js";
import { Button } from "../../ui/button.js";
import { ErrorMessage } from "../../ui/controls.js";
import { useLatest } from "../../ui/hooks.js";
import { LinkField } from "../../ui/linkField.js";
import { usePractice } from "../pageContext.js";
import { Table } from "../table.js";
import { ClubAttempt } from "./clubAttempt.js";
import { useOpening } from "./useOpening.js";

const POLL_MS = 500;

type Seat = ClubRoom["seats"][number];

interface RoomProps {
  readonly id: string;
  readonly onLeave: () => void;
  /** The member's attempt has opened. */
  readonly onRace: () => void;
  /** Shown in place of the room between races, while the member keeps their seat. */
  readonly children?: ComponentChildren;
}

export function RaceRoom({ id, onLeave, onRace, children }: RoomProps): JSX.Element {
  const { report } = usePractice();
  const { call, address } = useClub();
  const { attempt, setAttempt, open } = useOpening();
  /** Undefined before the first turn, and `name` until something is built. */
  const phase = useRef<{ readonly name: string | undefined } | undefined>(undefined);
  /** The race whose attempt this page has had. */
  const entered = useRef<string | undefined>(undefined);
  const { room, failure } = useRoom(
    id,
    () => attempt && phase.current && (phase.current.name ?? FIRST_PHASE),
  );
  const race = room?.race;

  useLayoutEffect(() => {
    if (race?.mayOpen && entered.current !== race.id) void open({ contest: "race", round: race.id });
  }, [room]);
  useLayoutEffect(() => {
    if (!attempt) return;
    [entered.current, phase.current] = [race?.id, undefined];
    onRace();
  }, [attempt?.id]);
  // The others have started the next race while this page shows the verdict of the last.
  useLayoutEffect(() => {
    if (race?.startsInMs) setAttempt(undefined);
  }, [race?.id]);

  function leave(): void {
    void call("leaveRoom", { id });
    onLeave();
  }

  async function start(): Promise<void> {
    const started = await call("startRace", { id });
    report(started.ok ? undefined : started.message);
  }

  if (attempt) {
    return (
      <ClubAttempt
        key={attempt.id}
        attempt={attempt}
        onState={(state) => (phase.current = { name: phaseUnderWay(state, phase.current?.name) })}
        onClose={() => setAttempt(undefined)}
      >
        <ul class="racers" aria-label="Racers">
          {room?.seats
            .filter(({ isRacing, result }) => isRacing || result)
            .map((seat) => (
              <li key={seat.handle}>
                <bdi>{seat.handle}</bdi>{" "}
                <strong>{seat.result?.time ? performanceText(seat.result.time) : progressOf(seat)}</strong>
              </li>
            ))}
          {failure && <li class="muted">Reconnecting…</li>}
        </ul>
      </ClubAttempt>
    );
  }
  if (children && !race?.startsInMs) return <>{children}</>;
  const present = room?.seats.filter(({ isPresent }) => isPresent).length ?? 0;
  return (
    <section class="room" aria-label="Room">
      <h2>
        Live race
        <Button onClick={leave}>Leave</Button>
      </h2>
      {failure && <ErrorMessage>{failure.message}</ErrorMessage>}
      {room && (
        <>
          {race && race.startsInMs > 0 ? (
            <p class="clock" role="timer" aria-label="Countdown">
              {Math.ceil(race.startsInMs / 1000)}
            </p>
          ) : (
            <>
              <p>Send this link to the members who are to race.</p>
              <LinkField label="The room’s link" link={raceLink(address, id)} />
            </>
          )}
          <Table
            label="Seats"
            head={["Member", race ? "Latest race" : "Status"]}
            rows={room.seats.map((seat) => [
              <Handle handle={seat.handle} />,
              seat.result ? <Time result={seat.result} /> : race?.startsInMs ? "Get ready" : progressOf(seat),
            ])}
          />
          {!race?.startsInMs && (
            <div class="toolbar">
              <Button primary disabled={present < 2 || race?.isRunning} onClick={() => void start()}>
                {race ? "Race Again" : "Start the Race"}
              </Button>
              {present < 2 && <span class="muted">Waiting for another member.</span>}
              {present >= 2 && race?.isRunning && (
                <span class="muted">Waiting for the others to finish.</span>
              )}
            </div>
          )}
        </>
      )}
    </section>
  );
}

function progressOf({ isPresent, isRacing, phase }: Seat): string {
  if (!isPresent) return "Away";
  return isRacing ? (phase ?? "Inspecting") : "Ready";
}

/** Keeps the member's seat. The last view stays while the club does not answer. */
function useRoom(id: string, getPhase: () => string | undefined): { room?: ClubRoom; failure?: Failure } {
  const { call } = useClub();
  const [state, setState] = useState<{ room?: ClubRoom; failure?: Failure }>({});
  const phase = useLatest(getPhase);
  useLayoutEffect(() => {
    let [isWanted, timer] = [true, 0];
    const poll = async (): Promise<void> => {
      const answer = await call("visitRoom", { id, phase: phase.current() });
      if (!isWanted) return;
      setState((last) => (answer.ok ? { room: answer.value } : { ...last, failure: answer }));
      if (!answer.ok && ["not-found", "invalid", "signed-out"].includes(answer.code)) return;
      // The poll after a countdown comes at its very end, so that all get the scramble together.
      const startsInMs = answer.ok && answer.value.race?.startsInMs;
      timer = setTimeout(() => void poll(), Math.min(POLL_MS, startsInMs || POLL_MS));
    };
    void poll();
    return () => {
      isWanted = false;
      clearTimeout(timer);
    };
  }, []);
  return state;
}
