import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Palette } from "../../core/picture/index.js";
import {
  colourOn,
  holdName,
  isFace,
  orientationOf,
  readHold,
  STANDARD_CUBE,
  YELLOW_TOP,
  type CubeState,
  type Hold,
} from "../../core/puzzle/index.js";
import type { GuideView } from "../../core/smartcube/index.js";
import {
  RECORDING_OPTIONS,
  type CubeAction,
  type PanelView,
  type RecordingOption,
  type SmartCubeSettings,
} from "../../protocol/smartCube.js";
import { Button } from "../ui/button.js";
import { now } from "../ui/clock.js";
import { Checkbox, IconButton } from "../ui/controls.js";
import { HoldSelect } from "../ui/cubeSelects.js";
import { counted } from "../ui/figures.js";
import { useKeys, useMessages } from "../ui/hooks.js";
import { KeyMap } from "../ui/keyboard/keyMap.js";
import { useKeyboardCube } from "../ui/keyboard/useKeyboardCube.js";
import { GuideStrip } from "../ui/live/guideStrip.js";
import { LiveCube } from "../ui/live/liveCube.js";
import { useMirror } from "../ui/live/useMirror.js";
import { LinkBar } from "./linkBar.js";
import { RecorderCard } from "./recorderCard.js";
import { useBluetooth, type SmartCubeHost } from "./useBluetooth.js";
import "./smartCube.css";

export function SmartCubePage({ host }: { readonly host: SmartCubeHost }): JSX.Element {
  const { changes, status, palette } = useMirror(host);
  const bluetooth = useBluetooth(host);
  const [view, setView] = useState<PanelView>();
  const [showsKeys, setShowsKeys] = useState(false);
  const [needsWebApp, setNeedsWebApp] = useState(false);
  const act = (action: CubeAction) => (): void => host.post({ type: "act", action });

  useMessages(host, (message) => message.type === "view" && setView(message));
  const reach = useKeyboardCube(STANDARD_CUBE, ({ turn, time }) =>
    host.post({ type: "key", turn, time: now(time) }),
  );
  useKeys(({ code, repeat }) => {
    if (code === "Space" && !repeat) act("record")();
    return code === "Space";
  });

  async function connect(): Promise<void> {
    if (view?.webApp) setNeedsWebApp(!(await bluetooth.connect()));
    else if (view?.settings.useBrowser || !(await bluetooth.connect())) act("connectInBrowser")();
  }

  const hold = readHold(view?.settings.hold ?? "") ?? YELLOW_TOP;
  const isRecording = view?.recorder.isRecording;
  const isOff = status.link.phase === "off";
  const square = `Hold the cube with ${colourOn("U", hold)} on top and ${colourOn("F", hold)} in front, then press this`;
  return (
    <main class="smart-cube">
      <LinkBar
        status={status}
        hint="The keys turn this cube until you connect one."
        onConnect={() => void connect()}
        onDisconnect={act("disconnect")}
        onMac={bluetooth.tryMac}
      />
      {view?.isBridgeOpen && status.link.phase !== "connected" && (
        <p class="muted bridge">
          <span>Go on in the page that has opened in your browser. It needs Chrome or Edge.</span>
          <Button icon="copy" onClick={act("copyAddress")}>
            Copy Its Address
          </Button>
        </p>
      )}
      {needsWebApp && view?.webApp && <WebAppNotice {...view.webApp} onOpen={act("connectInBrowser")} />}
      <LiveCube label={isOff ? "The keyboard cube" : "Your cube"} {...{ changes, palette }}>
        {isOff && (
          <IconButton
            icon="record-keys"
            label="Show the keys"
            pressed={showsKeys}
            onClick={() => setShowsKeys(!showsKeys)}
          />
        )}
        {!isOff && <IconButton icon="save" label="Save Bluetooth Log" onClick={act("saveLog")} />}
      </LiveCube>
      <div class="controls">
        {isOff && showsKeys && <KeyMap size={3} reach={reach} />}
        <div class="buttons">
          <Button
            icon={isRecording ? "debug-stop" : "record"}
            tooltip="Write your turns at the cursor (Space)"
            primary={!isOff || isRecording}
            onClick={act("record")}
          >
            {isRecording ? "Stop" : "Record"}
          </Button>
          <Button icon="wand" tooltip="Be led through a solution, turn by turn" onClick={act("solve")}>
            Solve
          </Button>
          <Button icon="search" tooltip="Find this case in my sheets" onClick={act("findCase")}>
            Find Case
          </Button>
          <Button
            icon="pass"
            tooltip="Use this when your cube is solved and the picture is not"
            onClick={act("markSolved")}
          >
            Mark Solved
          </Button>
          {status.gyro !== "none" && (
            <Button icon="compass" tooltip={square} onClick={act("confirmPose")}>
              {status.gyro === "followed" ? "Recentre" : "Follow Gyro"}
            </Button>
          )}
        </div>
        {view?.isGuiding && (
          <GuideCard
            guide={view.guide}
            state={changes.state}
            palette={palette}
            onClose={act("stopGuiding")}
          />
        )}
        {view && <RecorderCard host={host} {...view.recorder} />}
        {view && <Options host={host} settings={view.settings} hold={hold} />}
      </div>
    </main>
  );
}

interface WebAppNoticeProps {
  readonly hasAddress: boolean;
  readonly onOpen: () => void;
}

function WebAppNotice({ hasAddress, onOpen }: WebAppNoticeProps): JSX.Element {
  return (
    <section class="card" role="alert">
      <p>An editor in a browser may not use Bluetooth. Algsmith’s web app can, in Chrome or Edge.</p>
      {hasAddress ? (
        <div class="buttons">
          <Button icon="link-external" onClick={onOpen}>
            Open the Web App
          </Button>
        </div>
      ) : (
        <p class="muted">
          To serve it, run <code>npm run web</code> in Algsmith’s source folder. Then put its address in the
          setting <code>algsmith.webApp.address</code>.
        </p>
      )}
    </section>
  );
}

interface GuideCardProps {
  /** Undefined during the search. */
  readonly guide: GuideView | undefined;
  readonly state: CubeState;
  readonly palette: Palette;
  readonly onClose: () => void;
}

function GuideCard({ guide, state, palette, onClose }: GuideCardProps): JSX.Element {
  const next = guide?.left[0] ?? "";
  const side = next.charAt(0);
  const colour = isFace(side) && colourOn(side, orientationOf(state));
  const way = next.endsWith("2") ? "twice" : next.endsWith("'") ? "anticlockwise" : "clockwise";
  const title = colour ? `Turn the ${colour} face ${way}` : next ? `Turn ${next}` : "Solved";
  return (
    <section class="card guide" aria-label="Solution">
      <div class="heading" role="status">
        <h1>
          {colour && <span class="swatch" style={{ background: palette[colour] }} />}
          {guide ? title : "Looking for a solution…"}
        </h1>
        {guide && next && (
          <p>
            {guide.detour > 0
              ? "That takes back a wrong turn."
              : `${counted(guide.left.length, "move")} to go`}
          </p>
        )}
      </div>
      <IconButton icon="close" label="Close the solution" onClick={onClose} />
      {guide && <GuideStrip {...guide} />}
    </section>
  );
}

interface OptionsProps {
  readonly host: SmartCubeHost;
  readonly settings: SmartCubeSettings;
  readonly hold: Hold;
}

function Options({ host, settings, hold }: OptionsProps): JSX.Element {
  const set = (name: RecordingOption | "hold", value: boolean | string): void =>
    host.post({ type: "setting", name, value });
  const texts: Record<RecordingOption, string> = {
    endOnPause: `A ${settings.pauseSeconds} s pause ends an alg`,
    gesture: "D D D D starts and stops",
    keepTimes: "Keep the times of moves",
    keepPauses: "Mark pauses with a dot",
  };
  return (
    <div class="options">
      <div class="hold">
        <span aria-hidden>I hold it with</span>
        <HoldSelect value={hold} onChange={(chosen) => set("hold", holdName(chosen))} />
      </div>
      {RECORDING_OPTIONS.map((option) => (
        <Checkbox checked={settings[option]} onChange={(isOn) => set(option, isOn)}>
          {texts[option]}
        </Checkbox>
      ))}
    </div>
  );
}
