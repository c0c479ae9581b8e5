import assert from "node:assert/strict";
import { fileNameFor } from "../../../client/fileName.js";

describe("a picture's file name", () => {
  it("comes from any label, and stays in its folder", () => {
    const names = ["Ron's Cube", "../../OLL 27/x", "Ü perm+", "?!", "CON", "x".repeat(300)].map((label) =>
      fileNameFor(label, "png"),
    );
    assert.deepEqual(names, [
      "Rons-Cube.png",
      "OLL-27-x.png",
      "Ü-perm+.png",
      "cube.png",
      "CON-cube.png",
      `${"x".repeat(60)}.png`,
    ]);
  });
});
