import { DEFAULT_COSTS, type CostChanges, type Costs } from "./costs.js";

/** How an alg is performed. `right` and `left` are two-handed, with that hand leading. */
export const HANDS = ["right", "left", "one-handed-left", "one-handed-right"] as const;
export type HandsName = (typeof HANDS)[number];

/** Whose effort is meant: a typical cuber's, or that of one with costs of their own. */
export type Hands = HandsName | { readonly name: HandsName; readonly costs: CostChanges };

export function nameOfHands(hands: Hands): HandsName {
  return typeof hands === "string" ? hands : hands.name;
}

export function costsOf(hands: Hands): Costs {
  return typeof hands === "string" ? DEFAULT_COSTS : { ...DEFAULT_COSTS, ...hands.costs };
}

/** The same hands, with some costs replaced. */
export function withCosts(hands: Hands, changes: CostChanges): Hands {
  if (Object.keys(changes).length === 0) return hands;
  return { name: nameOfHands(hands), costs: { ...(typeof hands !== "string" && hands.costs), ...changes } };
}

/** The same costs, for another way of holding the cube. */
export function withName(hands: Hands, name: HandsName): Hands {
  return typeof hands === "string" ? name : { ...hands, name };
}
