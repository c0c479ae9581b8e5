import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { listPresets, type AlgsetPreset } from "../../../core/algset/index.js";
import { useJobReader } from "../../algset/reader.js";
import { counted } from "../../ui/figures.js";
import { svgDataUrl } from "../../ui/png.js";
import { currentSettings } from "../settings.js";

/** Small sets that take a second or two, and that most cubers know. */
const QUICK_PRESETS = ["OCLL", "F2L", "WV", "COLL", "CMLL", "OLL"];

interface PresetGroup {
  readonly title: string;
  readonly presets: readonly AlgsetPreset[];
}

interface Preview {
  readonly cases: number;
  readonly svg: string | undefined;
}

export function PresetCards({ onPick }: { readonly onPick: (preset: AlgsetPreset) => void }): JSX.Element {
  const [groups] = useState(groupPresets);
  const previews = usePreviews(groups);
  return (
    <>
      {groups.map(({ title, presets }) => (
        <section aria-label={title}>
          <h2>{title}</h2>
          <ul class="cards">
            {presets.map((preset) => (
              <li>
                <PresetCard preset={preset} preview={previews.get(preset)} onClick={() => onPick(preset)} />
              </li>
            ))}
          </ul>
        </section>
      ))}
    </>
  );
}

interface PresetCardProps {
  readonly preset: AlgsetPreset;
  readonly preview: Preview | undefined;
  readonly onClick: () => void;
}

function PresetCard({ preset, preview, onClick }: PresetCardProps): JSX.Element {
  return (
    <button class="preset-card" onClick={onClick}>
      {preview?.svg && <img src={svgDataUrl(preview.svg)} alt="" />}
      <span>
        <b>{preset.name}</b> <small>{preview && counted(preview.cases, "case")}</small>
      </span>{" "}
      <small>{preset.description}</small>
    </button>
  );
}

function groupPresets(): PresetGroup[] {
  const all = listPresets();
  const others = all.filter(({ name }) => !QUICK_PRESETS.includes(name));
  return [
    {
      title: "Quick sets",
      presets: QUICK_PRESETS.flatMap((quick) => all.filter(({ name }) => name === quick)),
    },
    { title: "More for the 3×3×3", presets: others.filter(({ job }) => job.puzzle === "3x3x3") },
    { title: "Other puzzles", presets: others.filter(({ job }) => job.puzzle !== "3x3x3") },
  ];
}

/** Counts each preset's cases and draws one of them, in a worker. */
function usePreviews(groups: readonly PresetGroup[]): ReadonlyMap<AlgsetPreset, Preview> {
  const reader = useJobReader();
  const [previews, setPreviews] = useState<ReadonlyMap<AlgsetPreset, Preview>>(new Map());

  async function drawAll(): Promise<void> {
    const { palette, hands } = currentSettings();
    for (const [id, preset] of groups.flatMap(({ presets }) => presets).entries()) {
      const { listing } = await reader.ask("read", { id, draft: preset.job, palette, hands });
      const { numbers } = listing!;
      // The first cases of a set tend to be the nearly solved ones.
      const [card] = await reader.ask("cards", { id, numbers: [numbers[Math.floor(numbers.length / 2)]!] });
      setPreviews((now) => new Map(now).set(preset, { cases: numbers.length, svg: card?.svg }));
    }
  }

  // A preset works without its preview, and opening it reports whatever is wrong with the worker.
  useEffect(() => void drawAll().catch(() => undefined), []);
  return previews;
}
