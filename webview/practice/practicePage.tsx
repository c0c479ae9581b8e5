import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import * as v from "valibot";
import { performanceText } from "../../core/practice/index.js";
import { readHold, YELLOW_TOP } from "../../core/puzzle/index.js";
import type { ListView } from "../../protocol/practiceQueries.js";
import { Button } from "../ui/button.js";
import { IconButton, ErrorMessage, Select } from "../ui/controls.js";
import { useMessages } from "../ui/hooks.js";
import { useMirror } from "../ui/live/useMirror.js";
import { Tabs } from "../ui/tabs.js";
import { CompeteTab } from "./competeTab.js";
import { ListPicker } from "./listPicker.js";
import {
  ChoicesSchema,
  createQueryClient,
  PracticeContext,
  TABS,
  useQuery,
  useSaving,
  type Choices,
  type Practice,
  type PracticeHost,
} from "./pageContext.js";
import { ProgressTab } from "./progressTab.js";
import { TimerTab } from "./timerTab.js";
import { TrainerTab } from "./trainerTab.js";
import "./practice.css";

const INPUT_CHOICES = [
  ["timer", "Space bar"],
  ["keyboard", "Keyboard cube"],
  ["smart", "Smart cube"],
] as const;
const INITIAL_ROWS = 100;

export function PracticePage({ host }: { readonly host: PracticeHost }): JSX.Element {
  const mirror = useMirror(host);
  const [choices, setChoices] = useState<Choices>(() => v.parse(ChoicesSchema, host.saved));
  const [hasPreferences, setHasPreferences] = useState(false);
  const [problem, report] = useState<string>();
  const [ask] = useState(() => createQueryClient(host, report));
  const [hold, setHold] = useState(YELLOW_TOP);
  const [revision, setRevision] = useState(0);
  const [rows, setRows] = useState(INITIAL_ROWS);
  const [link, setLink] = useState<{ readonly text: string }>();
  const choose = (changes: Partial<Choices>): void => setChoices((last) => ({ ...last, ...changes }));
  const refresh = (): void => setRevision((last) => last + 1);
  const { save, unsaved, retry } = useSaving(ask, refresh);
  const change: Practice["change"] = (record) => ask({ type: "change", record }).then(refresh);

  useMessages(host, (message) => {
    if (message.type === "preferences") {
      // A panel restored after a reload prefers its own saved choices.
      setChoices(v.parse(ChoicesSchema, host.saved ?? message.preferences));
      setHasPreferences(true);
    }
    if (message.type === "hold") setHold(readHold(message.hold) ?? YELLOW_TOP);
    if (message.type === "drill") choose({ tab: "trainer", deck: message.deck });
    if (message.type === "refresh") refresh();
    if (message.type === "refresh" && message.list) choose({ tab: "timer", list: message.list });
    if (message.type !== "challenge") return;
    choose({ tab: "compete" });
    setLink({ text: message.link });
  });
  useLayoutEffect(() => {
    if (!hasPreferences) return;
    host.save(choices);
    // The tab and the deck last only as long as the panel.
    const { tab, deck, ...preferences } = choices;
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

  const practice = { host, ask, save, change, choices, choose, mirror, hold, revision, refresh, report };
  const { tab } = choices;
  const page = (
    <main class="practice" {...useBlurAfterClick()}>
      <header>
        <Tabs titles={TABS} current={tab} onChange={(chosen) => choose({ tab: chosen })} />
        <div class="toolbar">
          {view && (tab === "timer" || tab === "progress") && <ListPicker {...view} />}
          {tab !== "progress" && (
            <Select
              label="Input"
              value={choices.input}
              choices={INPUT_CHOICES}
              onChange={(input) => choose({ input })}
            />
          )}
        </div>
      </header>
      {view?.unreadable && (
        <div class="banner">
          <ErrorMessage>
            Your history cannot be read, so new solves cannot be saved. {view.unreadable}
          </ErrorMessage>
        </div>
      )}
      {unsaved.length > 0 && (
        <div class="banner">
          <ErrorMessage>
            Not saved yet: {unsaved.map(({ result }) => performanceText(result)).join(", ")}
          </ErrorMessage>
          <Button onClick={saveAgain}>Save Again</Button>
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
      {tab === "compete" && <CompeteTab link={link} onLink={setLink} />}
    </main>
  );
  return <PracticeContext.Provider value={practice}>{page}</PracticeContext.Provider>;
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
