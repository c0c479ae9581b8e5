import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { CostChanges } from "../../core/analysis/index.js";
import { describeCalibration } from "../../core/practice/index.js";
import { Button } from "../ui/button.js";
import { usePractice, useQuery } from "./pageContext.js";
import { Table } from "./table.js";

/** Shows how well costs fitted to the user's drills predict their times, and then offers to use them. */
export function CalibrationCard(): JSX.Element {
  const { ask, host } = usePractice();
  const answer = useQuery(() => ask({ type: "calibrate" }), []);
  const [chosen, setChosen] = useState<boolean>();
  if (!answer) return <p role="status">Calibrating…</p>;

  const { calibration } = answer;
  const inUse = chosen ?? answer.inUse;
  function use(costs: CostChanges): void {
    host.post({ type: "useCosts", costs });
    setChosen(Object.keys(costs).length > 0);
  }
  return (
    <section class="calibration" aria-label="Calibration">
      <p role="status">{calibration.ok ? describeCalibration(calibration.value) : calibration.message}</p>
      {calibration.ok && (
        <Table
          label="Prediction errors"
          head={["off by", "for a move", "for an alg"]}
          rows={(["usual", "fitted"] as const).map((costs) => {
            const { move, alg } = calibration.value[costs];
            return [`${costs} costs`, `${move} ms`, `${alg} ms`];
          })}
        />
      )}
      <div class="toolbar">
        {calibration.ok && calibration.value.isBetter && (
          <Button primary disabled={chosen} onClick={() => use(calibration.value.costs)}>
            Use the Fitted Costs
          </Button>
        )}
        <Button disabled={!inUse} onClick={() => use({})}>
          Use the Usual Costs
        </Button>
      </div>
      <p role="status">Effort now uses {inUse ? "costs of your own" : "the usual costs"}.</p>
    </section>
  );
}
