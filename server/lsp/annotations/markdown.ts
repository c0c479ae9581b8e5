/** Users' text, made inert: no emphasis, link, HTML or icon can come of it. */
export function escaped(text: string): string {
  return text.replace(/\s+/g, " ").replace(/[!-/:-@[-`{-~]/g, (mark) => (mark === "'" ? mark : `\\${mark}`));
}

/** Notation as a code span. It may hold users' comments, so nothing in it may end the span or open a tag. */
export function code(text: string): string {
  return `\`${text.replace(/\s+/g, " ").replaceAll("`", "'").replaceAll("<", "‹")}\``;
}

export function image(svg: string, description: string): string {
  return `![${description}](data:image/svg+xml;base64,${Buffer.from(svg).toString("base64")})`;
}
