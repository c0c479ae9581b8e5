import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { withCommas } from "../../../core/util/index.js";
import type { FileSection, FileSummary } from "../../../protocol/fileCheck.js";
import { Button } from "../../ui/button.js";
import { IconButton } from "../../ui/controls.js";

const FIRST_SECTIONS = 12;

interface CoverageProps {
  readonly summary: FileSummary;
  readonly onDrill: (section: number) => void;
}

/** What was checked and what was not, in the whole file and in each section. */
export function Coverage({ summary: { counts, sections }, onDrill }: CoverageProps): JSX.Element {
  const [shown, setShown] = useState(FIRST_SECTIONS);
  const figures = [
    ["Algs found", counts.algs],
    ["Checked against their name", counts.named],
    ["Checked, but not by name", counts.judged - counts.named],
    ["Not checked", counts.algs - counts.judged],
  ] as const;
  const isSplit = sections.length > 1;
  return (
    <aside class="coverage" aria-labelledby="coverage">
      <h2 id="coverage">What was checked</h2>
      <dl>
        {figures.map(([name, count]) => (
          <div>
            <dt>{name}</dt>
            <dd>{withCommas(count)}</dd>
          </div>
        ))}
      </dl>
      <ul>
        {sections.slice(0, shown).map((section, index) => {
          const title = section.title || (isSplit ? "Above the first heading" : "The whole file");
          return (
            <li>
              <div>
                <h3>{title}</h3>
                <SectionFigures section={section} />
              </div>
              {isSplit && section.isDrillable && (
                <IconButton icon="watch" label={`Drill ${title}`} onClick={() => onDrill(index)} />
              )}
            </li>
          );
        })}
      </ul>
      {shown < sections.length && (
        <Button icon="chevron-down" onClick={() => setShown(Infinity)}>
          Show {withCommas(sections.length - shown)} more
        </Button>
      )}
    </aside>
  );
}

function SectionFigures({
  section: { counts, wrongAlgs, whyUnchecked },
}: {
  readonly section: FileSection;
}): JSX.Element {
  const { algs, judged } = counts;
  if (algs === 0) return <p>No algs were found.</p>;
  // An alg that cannot be read is wrong without being checked, so the green part may be a little short.
  const sound = Math.max(0, judged - wrongAlgs);
  const shares = { sound, wrong: wrongAlgs, unchecked: algs - sound - wrongAlgs };
  return (
    <>
      <div class="shares" aria-hidden>
        {Object.entries(shares).map(
          ([name, count]) => count > 0 && <span class={name} style={{ flexGrow: count }} />,
        )}
      </div>
      <p>
        {withCommas(judged)} of {withCommas(algs)} checked
        {wrongAlgs > 0 && <b> · {withCommas(wrongAlgs)} wrong</b>}
      </p>
      {whyUnchecked.map((reason) => (
        <p>{reason}</p>
      ))}
    </>
  );
}
