import type { ComponentType, JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import * as v from "valibot";
import { BLIND_SIZES, type BlindSheet } from "../../core/blindfold/index.js";
import {
  blindListOf,
  performanceText,
  type ContestOpening,
  type TimerInput,
} from "../../core/practice/index.js";
import { readHold, YELLOW_TOP } from "../../core/puzzle/index.js";
import type { BlindScramble } from "../../protocol/blindfold.js";
import type { ListView } from "../../protocol/practiceQueries.js";
import { Button } from "../ui/button.js";
import { IconButton, ErrorMessage, Select, type Choices as SelectChoices } from "../ui/controls.js";
import { useMessages } from "../ui/hooks.js";
import { useMirror } from "../ui/live/useMirror.js";
import { Tabs } from "../ui/tabs.js";
import type { Backup, FinishedSolve, KeptAttempt } from "./backup.js";
import { BlindfoldTab } from "./blindfold/blindfoldTab.js";
import { CompeteTab } from "./competeTab.js";
import { ContestView } from "./contest.js";
import { InterruptedAttempt } from "./interruptedAttempt.js";
import { ListPicker } from "./listPicker.js";
import {
  ChoicesSchema,
  createClients,
  PracticeContext,
  TABS,
  useQuery,
  type Choices,
  type Practice,
  type PracticeHost,
} from "./pageContext.js";
import { ProgressTab } from "./progressTab.js";
import { RecognitionTab } from "./recognition/recognitionTab.js";
import { Recovery } from "./recovery.js";
import { TimerTab } from "./timerTab.js";
import { TrainerTab } from "./trainerTab.js";
import { useDevices, type Devices } from "./useDevices.js";
import { useSaving } from "./useSaving.js";
import "./practice.css";

const INITIAL_ROWS = 100;
const MAX_UNSAVED_SHOWN = 5;

interface PracticeProps {
  readonly host: PracticeHost;
  readonly backup?: Backup;
  /** Connects a smart cube in the page itself. It stays mounted while it is not shown. */
  readonly CubeBar?: ComponentType<{ readonly isShown: boolean }>;
}

export function PracticePage({ host, backup, CubeBar }: PracticeProps): JSX.Element {
  const devices = useDevices();
  const mirror = useMirror(host);
  const [choices, setChoices] = useState<Choices>(() => v.parse(ChoicesSchema, host.saved));
  const [hasPreferences, setHasPreferences] = useState(false);
  const [problem, report] = useState<string>();
  const [recovery] = useState(() => new Recovery(backup));
  const [interrupted, setInterrupted] = useState(backup?.interrupted);
  const [resumedContest, setResumedContest] = useState<ContestOpening>();
  const [{ ask, callClub }] = useState(() => createClients(host, recovery, report));
  const [hold, setHold] = useState(YELLOW_TOP);
  const [revision, setRevision] = useState(0);
  /** The address is undefined until the host has told it. */
  const [club, setClub] = useState<{ readonly address?: string | null; readonly revision: number }>({
    revision: 0,
  });
  const [rows, setRows] = useState(INITIAL_ROWS);
  const [link, setLink] = useState<{ readonly text: string }>();
  const [blindSheets, setBlindSheets] = useState<readonly BlindSheet[]>();
  const choose = (changes: Partial<Choices>): void => setChoices((last) => ({ ...last, ...changes }));
  const refresh = (): void => setRevision((last) => last + 1);
  const { save, unsaved, retry } = useSaving(ask, backup, {
    onTried: refresh,
    onCaughtUp: () => report(undefined),
  });
  const change: Practice["change"] = (record) => ask({ type: "change", record }).then(refresh);

  useMessages(host, (message) => {
    if (message.type === "preferences") {
      // A panel restored after a reload prefers its own saved choices.
      setChoices(v.parse(ChoicesSchema, host.saved ?? message.preferences));
      setHasPreferences(true);
    }
    if (message.type === "preferences" || message.type === "refresh") void retry();
    if (message.type === "hold") setHold(readHold(message.hold) ?? YELLOW_TOP);
    if (message.type === "drill") choose({ tab: "trainer", deck: message.deck });
    if (message.type === "refresh") refresh();
    if (message.type === "refresh" && message.list) choose({ tab: "timer", list: message.list });
    if (message.type === "blindSheets") setBlindSheets(message.sheets);
    if (message.type === "showBlindfold") choose({ tab: "blindfold", ...studying(message.study) });
    if (message.type === "club")
      setClub(({ revision }) => ({ address: message.address, revision: revision + 1 }));
    if (message.type === "showClub")
      choose({ tab: "compete", venue: "club", ...(message.room && { room: message.room }) });
    if (message.type !== "challenge") return;
    choose({ tab: "compete", venue: "device" });
    setLink({ text: message.link });
  });
  useLayoutEffect(() => {
    if (!hasPreferences) return;
    host.save(choices);
    // These last only as long as the panel.
    const { tab, deck, room, study, blindMode, ...preferences } = choices;
    host.post({ type: "remember", preferences });
  }, [choices]);
  const answer = useQuery(
    () => (hasPreferences ? ask({ type: "list", list: choices.list, rows }) : undefined),
    [hasPreferences, choices.list, rows, revision],
  );
  // The last view is kept, so that a failed refresh does not unmount a running clock.
  const lastView = useRef<ListView | undefined>(undefined);
  const view = (lastView.current = answer ?? lastView.current);
  useLayoutEffect(() => report((last) => view?.notice ?? last), [view]);

  function saveAgain(): void {
    report(undefined);
    void retry();
  }

  function resume(attempt: KeptAttempt): void {
    const { purpose, input } = (recovery.resumed = attempt);
    setInterrupted(undefined);
    if (purpose.type === "solve") {
      const blindSize = BLIND_SIZES.find((size) => attempt.isBlind && blindListOf(size) === purpose.list);
      choose(
        blindSize
          ? { tab: "blindfold", blindMode: "timer", blindSize, input }
          : { tab: "timer", input, list: purpose.list },
      );
    }
    if (purpose.type === "rep") {
      const { card } = purpose;
      choose({ tab: "trainer", input, deck: choices.deck ?? { title: card.label, cards: [card] } });
    }
    if (purpose.type === "club") choose({ tab: "compete", venue: "club" });
    if (purpose.type !== "contest") return;
    choose({ tab: "compete" });
    setResumedContest((recovery.opening = purpose.opening));
  }

  function discard(): void {
    recovery.drop();
    // The Compete tab records the DNF.
    if (interrupted?.purpose.type === "contest") choose({ tab: "compete", venue: "device" });
    if (interrupted?.purpose.type === "club") {
      recovery.givenUp = interrupted.scramble;
      choose({ tab: "compete", venue: "club" });
    }
    setInterrupted(undefined);
  }

  function openAgain({ contest, input }: ContestOpening): void {
    void ask({ type: "open", contest, input, botMs: 1000 * choices.botSeconds }).then(setResumedContest);
  }

  function chooseTab(chosen: Choices["tab"]): void {
    setResumedContest(undefined);
    choose({ tab: chosen });
  }

  if (interrupted) {
    return (
      <main class="practice">
        <InterruptedAttempt attempt={interrupted} onResume={resume} onDiscard={discard} />
      </main>
    );
  }
  const practice = {
    devices,
    recovery,
    host,
    ask,
    callClub,
    clubRevision: club.revision,
    save,
    change,
    choices,
    choose,
    mirror,
    hold,
    revision,
    refresh,
    report,
  };
  const { tab } = choices;
  const takesTurns = tab !== "progress" && tab !== "recognition";
  const page = (
    <main class="practice" {...useBlurAfterClick()}>
      <header>
        <Tabs titles={TABS} current={tab} onChange={chooseTab} />
        <div class="toolbar">
          {view && (tab === "timer" || tab === "progress") && <ListPicker {...view} />}
          {takesTurns && (
            <Select
              label="Input"
              value={choices.input}
              choices={inputChoices(devices, choices.input)}
              onChange={(input) => choose({ input })}
            />
          )}
        </div>
      </header>
      {CubeBar && <CubeBar isShown={choices.input === "smart" && takesTurns} />}
      {view?.unreadable && (
        <div class="banner">
          <ErrorMessage>
            Your history cannot be read, so new solves cannot be saved. {view.unreadable}
          </ErrorMessage>
        </div>
      )}
      {unsaved.length > 0 && (
        <div class="banner">
          <ErrorMessage>Not saved yet: {describeUnsaved(unsaved)}</ErrorMessage>
          <div class="toolbar">
            <Button onClick={saveAgain}>Save Again</Button>
            {backup && <Button onClick={() => backup.download(unsaved)}>Download</Button>}
          </div>
        </div>
      )}
      {problem && !view?.unreadable?.endsWith(problem) && (
        <div class="banner">
          <ErrorMessage>{problem}</ErrorMessage>
          <IconButton icon="close" label="Dismiss" onClick={() => report(undefined)} />
        </div>
      )}
      {view && tab === "timer" && (
        <TimerTab key={view.list.id} view={view} onMore={() => setRows(5 * rows)} />
      )}
      {view && tab === "progress" && <ProgressTab list={view.list} />}
      {tab === "trainer" && <TrainerTab />}
      {tab === "recognition" && <RecognitionTab />}
      {tab === "blindfold" && <BlindfoldTab sheets={blindSheets} />}
      {tab === "compete" && !resumedContest && club.address !== undefined && (
        <CompeteTab club={club.address} link={link} onLink={setLink} />
      )}
      {tab === "compete" && resumedContest && (
        <ContestView
          key={resumedContest.id}
          opening={resumedContest}
          onAgain={() => openAgain(resumedContest)}
          onClose={() => setResumedContest(undefined)}
        />
      )}
    </main>
  );
  return <PracticeContext.Provider value={practice}>{page}</PracticeContext.Provider>;
}

function studying(study: BlindScramble | undefined): Partial<Choices> {
  const blindSize = BLIND_SIZES.find((size) => size === study?.size);
  return blindSize ? { blindMode: "study", blindSize, study: study! } : {};
}

function describeUnsaved(solves: readonly FinishedSolve[]): string {
  const times = solves.slice(-MAX_UNSAVED_SHOWN).map(({ result }) => performanceText(result));
  const earlier = solves.length - times.length;
  return times.join(", ") + (earlier > 0 ? ` and ${earlier} earlier` : "");
}

function inputChoices({ isTouch, hasKeyboard }: Devices, chosen: TimerInput): SelectChoices<TimerInput> {
  const all = [
    ["timer", isTouch ? "Touch" : "Space bar"],
    ["keyboard", "Keyboard cube"],
    ["smart", "Smart cube"],
  ] as const;
  return all.filter(([input]) => input !== "keyboard" || hasKeyboard || input === chosen);
}

/** Blurs a control after a click, since a focused control would capture the space bar. */
function useBlurAfterClick(): Record<string, (event: Event) => void> {
  const isPointing = useRef(false);
  const blurClosest =
    (selector: string) =>
    ({ target }: Event): void => {
      if (isPointing.current && target instanceof Element) target.closest<HTMLElement>(selector)?.blur();
    };
  return {
    onPointerDown: () => (isPointing.current = true),
    onKeyDown: () => (isPointing.current = false),
    onClick: blurClosest("button"),
    onChange: blurClosest("select, [type=checkbox]"),
  };
}
