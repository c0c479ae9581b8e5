import * as v from "valibot";
import { AXES, type MoveByName, type Turn } from "../core/puzzle/index.js";
import type { TimedTurn } from "../core/smartcube/index.js";
import { CountSchema, type Infer } from "../core/util/index.js";

export const TurnSchema: v.GenericSchema<Turn> = v.object({
  axis: v.picklist(AXES),
  first: CountSchema,
  last: CountSchema,
  amount: v.pipe(v.number(), v.safeInteger()),
});

/** Layers of a cube, or a move of another puzzle by its name. */
export type AnyTurn = Turn | MoveByName;
const AnyTurnSchema: v.GenericSchema<AnyTurn> = v.union([
  TurnSchema,
  v.object({ name: v.string(), amount: v.pipe(v.number(), v.safeInteger()) }),
]);

export interface NamedTurn<Kind extends AnyTurn = Turn> {
  readonly text: string;
  readonly turn: Kind;
}

export type TimedMove = NamedTurn & TimedTurn;

/** Moves as indexes into a list of distinct ones, which keeps the message small even for the longest alg. */
export type PackedMoves = Infer<typeof PackedMovesSchema>;
export const PackedMovesSchema = v.pipe(
  v.object({
    distinct: v.array(v.object({ text: v.string(), turn: AnyTurnSchema })),
    order: v.array(CountSchema),
  }),
  v.check(({ distinct, order }) => order.every((index) => index < distinct.length)),
);

export function packMoves(moves: readonly NamedTurn<AnyTurn>[]): PackedMoves {
  const distinct: NamedTurn<AnyTurn>[] = [];
  const indexByKey = new Map<string, number>();
  const order = moves.map(({ text, turn }) => {
    const key = "name" in turn ? text : `${text} ${turn.axis} ${turn.first} ${turn.last} ${turn.amount}`;
    if (!indexByKey.has(key)) indexByKey.set(key, distinct.push({ text, turn }) - 1);
    return indexByKey.get(key)!;
  });
  return { distinct, order };
}

export function unpackMoves({ distinct, order }: PackedMoves): NamedTurn<AnyTurn>[] {
  return order.map((index) => distinct[index]!);
}
