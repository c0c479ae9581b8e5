import type { JSX } from "preact";
import { useMemo, useRef, useState } from "preact/hooks";
import { titleOfSight, type Confusion, type NamedCase, type Recognition } from "../../../core/cases/index.js";
import type { Hold } from "../../../core/puzzle/index.js";
import { Select } from "../../ui/controls.js";
import { counted } from "../../ui/figures.js";
import { CasePicker } from "./casePicker.js";
import { SightPicture } from "./pictures.js";

const PICTURE_WIDTH = 120;

/** Shows the stickers that identify the cases, and for one case its angles and its look-alikes. */
export function Guide({ recognition }: { readonly recognition: Recognition }): JSX.Element {
  const { cases, sights } = recognition;
  const sets = recognition.identifyingSets();
  const [stickers, setStickers] = useState(sets[0] ?? recognition.stickers);
  const [named, setNamed] = useState(cases[0]!);
  const confusions = useMemo(() => recognition.confusionsOf(named), [named]);
  const choices = sets.map((set) => [set, recognition.namesOf(set).join(" ")] as const);
  const heading = useRef<HTMLHeadingElement>(null);

  function show(chosen: NamedCase): void {
    setNamed(chosen);
    heading.current?.scrollIntoView({ block: "nearest" });
  }

  return (
    <>
      <div class="toolbar">
        <p>
          {sets.length > 0
            ? `The ${counted(sights.length, "state")} can be told apart by ${counted(stickers.length, "sticker")}, marked with dots, and by no fewer:`
            : "The top and two sides do not tell all these cases apart."}
        </p>
        {sets.length > 0 && (
          <Select label="Stickers" value={stickers} choices={choices} onChange={setStickers} />
        )}
      </div>
      <h2 ref={heading}>{named.title} from each angle</h2>
      <div class="sights">
        {recognition.anglesOf(named).map((sight) => (
          <figure>
            <SightPicture {...{ recognition, sight }} size={PICTURE_WIDTH} marked={stickers} />
            <figcaption>{recognition.describe(sight, stickers)}</figcaption>
          </figure>
        ))}
      </div>
      <h2>Most easily confused with</h2>
      <div class="sights">
        {confusions.map((confusion) => (
          <Contrast {...{ recognition, confusion }} />
        ))}
      </div>
      <CasePicker label="Cases" cases={cases} chosen={named} onPick={show} />
    </>
  );
}

interface ContrastProps {
  readonly recognition: Recognition;
  readonly confusion: Confusion;
  readonly hold?: Hold;
}

/** Two look-alikes side by side, with dots where they differ. */
export function Contrast({ recognition, confusion, hold }: ContrastProps): JSX.Element {
  const texts = recognition.contrast(confusion);
  return (
    <div class="contrast">
      {[confusion.own, confusion.other].map((sight, index) => (
        <figure>
          <SightPicture {...{ recognition, sight, hold }} size={PICTURE_WIDTH} marked={confusion.stickers} />
          <figcaption>
            <strong>{titleOfSight(sight)}</strong> {texts[index]}
          </figcaption>
        </figure>
      ))}
    </div>
  );
}
