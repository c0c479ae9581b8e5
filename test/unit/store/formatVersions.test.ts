import assert from "node:assert/strict";
import { JSON_VERSION } from "../../../core/exchange/json.js";
import { CHALLENGE_VERSION } from "../../../core/practice/challenge.js";
import { CAPTURE_VERSION } from "../../../core/smartcube/index.js";
import { SHARD_VERSION } from "../../../server/cli/commands/batch/shards.js";
import { CHECKPOINT_VERSION } from "../../../service/platform.js";
import { LEARNT_FORMAT } from "../../../service/search/finders/learntStore.js";
import { HISTORY_FORMAT } from "../../../service/practice/store.js";
import { page } from "../docs/pages.js";

describe("stored formats", () => {
  it("are in the manual with the versions that are written", () => {
    const rows = page("formats.md").matchAll(/^\| \[(.*?)\][^|]*\|[^|]*\| (\d+) /gm);
    assert.deepEqual(Object.fromEntries([...rows].map(([, name, version]) => [name, Number(version)])), {
      "Exported JSON": JSON_VERSION,
      "Solve history": HISTORY_FORMAT.version,
      "Saved history": HISTORY_FORMAT.version,
      "Learning solver's memory": LEARNT_FORMAT.version,
      Challenge: CHALLENGE_VERSION,
      "Bluetooth log": CAPTURE_VERSION,
      Shard: SHARD_VERSION,
      Checkpoint: CHECKPOINT_VERSION,
    });
  });
});
