type Corner = Pick<DOMRect, "left" | "top">;

/** The index of the card that a navigation key selects. Uses pixel positions, because rows wrap and may be short. */
export function indexAfterKey(
  key: string,
  cards: readonly Corner[],
  index: number,
  pageHeight: number,
): number | undefined {
  const drop = { ArrowUp: -1, ArrowDown: 1, PageUp: -pageHeight, PageDown: pageHeight }[key];
  if (drop !== undefined) return nearest(cards, index, drop);
  const last = cards.length - 1;
  return { ArrowLeft: Math.max(0, index - 1), ArrowRight: Math.min(last, index + 1), Home: 0, End: last }[
    key
  ];
}

/** In the row nearest to `drop` pixels down, the card nearest to the same column. */
function nearest(cards: readonly Corner[], index: number, drop: number): number {
  const { left, top } = cards[index]!;
  const [best] = cards
    .filter((card) => (card.top - top) * drop > 0)
    .sort(
      (a, b) =>
        Math.abs(a.top - top - drop) - Math.abs(b.top - top - drop) ||
        Math.abs(a.left - left) - Math.abs(b.left - left),
    );
  return best ? cards.indexOf(best) : index;
}
