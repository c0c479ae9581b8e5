/** The comments with which a new sheet tells its user what to do in the editor. A printed page leaves them out. */
export const TEMPLATE_HINTS = {
  learning: ["// Click an alg to see it on the cube.", "// Click “Drill” to practise a section."],
  fixing: ["// Point at an underline to read about it.", "// Click it, and then the light bulb, to fix it."],
  reconstructing: ["// Write one step a line, below the scramble.", "// The light bulb names the steps."],
  fewestMoves: [
    "// Write one step a line, below the scramble.",
    "// Moves in (parentheses) are on the inverse.",
    "// The light bulb counts, and finds insertions.",
  ],
};
