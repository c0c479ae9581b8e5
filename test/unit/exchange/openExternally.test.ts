import assert from "node:assert/strict";
import { canOpenExternally } from "../../../src/exchange/openExternally.js";

describe("handing an exported file to another program", () => {
  it("works with any path, except on Windows with one that is not all ASCII", () => {
    assert.ok(canOpenExternally("C:\\Users\\Ann\\My algs.xlsx"));
    assert.ok(canOpenExternally("/Users/Zoë/公式.xlsx"));
    for (const path of ["C:\\Users\\Zoë\\algs.xlsx", "C:\\公式.xlsx", "C:\\OLL – PLL.html"])
      assert.ok(!canOpenExternally(path), path);
  });
});
