import { areEqual, compose, identity, type Permutation } from "../../../core/group/index.js";

/** Bars some moves from the start of a sequence, for as long as its moves commute with `effect`. */
export interface Guard {
  readonly effect: Permutation;
  readonly barred: readonly number[];
}

export interface Choice {
  readonly move: number;
  /** The rule for what may follow it. */
  readonly rule: number;
}

/** A finite automaton over the moves, in the form that the kernels take. Its states are called rules. */
export interface Automaton {
  /** By rule, in the order of the moves. */
  readonly choices: readonly (readonly Choice[])[];
}

/** Numbers the states that `next` reaches, starting with `firsts`. */
export function buildAutomaton<State>(
  firsts: readonly State[],
  next: (state: State) => { move: number; state: State }[],
): Automaton & { states: State[] } {
  const states: State[] = [];
  const rules = new Map<string, number>();
  const ruleOf = (state: State): number => {
    const key = JSON.stringify(state);
    if (!rules.has(key)) rules.set(key, states.push(state) - 1);
    return rules.get(key)!;
  };
  firsts.forEach(ruleOf);
  const choices: Choice[][] = [];
  for (const from of states)
    choices.push(next(from).map(({ move, state }) => ({ move, rule: ruleOf(state) })));
  return { states, choices };
}

/** Runs of a length that would take more trials than this to list are judged a few moves at a time. */
const MAX_TRIALS = 15_000;

/**
 * The canonical-sequence automaton. Among runs of commuting moves with the same effect, it accepts only the shortest,
 * and of those the first in move order.
 */
export class SequenceAutomaton implements Automaton {
  /** Rule 0 is for a sequence that starts with no guards. */
  readonly choices: readonly (readonly Choice[])[];
  /** The rule for a sequence that starts with the guards. */
  readonly firstRule: number;
  /** The number of sequences, by length and starting rule. */
  private readonly counts: number[][];

  constructor(moves: readonly Permutation[], guards: readonly Guard[] = []) {
    const commutes = moves.map((first) => moves.map((second) => commute(first, second)));
    const { runs, longest } = canonicalRuns(moves, commutes);
    // `run` is the last moves that commute, and `alive` the guards that still apply.
    const firsts = [[], [...guards.keys()]].map((alive) => ({ run: [] as number[], alive }));
    const { choices } = buildAutomaton(firsts, ({ run, alive }) =>
      moves.flatMap((effect, move) => {
        const longer = [...run.slice(run.findLastIndex((earlier) => !commutes[earlier]![move]) + 1), move];
        if (!runs.has(longer.join()) || alive.some((guard) => guards[guard]!.barred.includes(move)))
          return [];
        const stillAlive = alive.filter((guard) => commute(guards[guard]!.effect, effect));
        return { move, state: { run: longer.slice(1 - longest), alive: stillAlive } };
      }),
    );
    this.firstRule = guards.length > 0 ? 1 : 0;
    this.choices = choices;
    this.counts = [choices.map(() => 1)];
  }

  /** The branching factor. */
  get branching(): number {
    return this.count(6, 0) / Math.max(1, this.count(5, 0));
  }

  /** The number of sequences of a length. Approximate beyond 2⁵³. */
  count(length: number, rule = this.firstRule): number {
    while (this.counts.length <= length) {
      const shorter = this.counts.at(-1)!;
      this.counts.push(this.choices.map((each) => each.reduce((sum, { rule }) => sum + shorter[rule]!, 0)));
    }
    return this.counts[length]![rule]!;
  }

  /** Lists the sequences of a length, in move order. */
  *sequences(length: number, start: readonly Choice[] = []): Generator<readonly Choice[]> {
    const next = this.choices[start.at(-1)?.rule ?? this.firstRule]!;
    if (start.length === length) yield start;
    else for (const choice of next) yield* this.sequences(length, [...start, choice]);
  }
}

export function commute(first: Permutation, second: Permutation): boolean {
  return first.every((source, place) => second[source] === first[second[place]!]);
}

/** The allowed runs of up to `longest` commuting moves. */
function canonicalRuns(
  moves: readonly Permutation[],
  commutes: readonly (readonly boolean[])[],
): { runs: Set<string>; longest: number } {
  const unmoved = identity(moves[0]!.length);
  const effectOf = (run: readonly number[]): Permutation =>
    run.reduce((effect, move) => compose(effect, moves[move]!), unmoved);
  const byHash = new Map<number, number[][]>([[hashProduct(unmoved, unmoved), [[]]]]);
  const runs = new Set<string>();
  let layer: number[][] = [[]];
  let longest = 0;
  for (; longest < 2 || (layer.length > 0 && layer.length * moves.length < MAX_TRIALS); longest++) {
    layer = layer.flatMap((shorter) => {
      const effect = effectOf(shorter);
      return moves.flatMap((step, move) => {
        if (!shorter.every((earlier) => earlier <= move && commutes[earlier]![move])) return [];
        const hash = hashProduct(effect, step);
        const rivals = byHash.get(hash) ?? [];
        if (rivals.some((rival) => areEqual(effectOf(rival), compose(effect, step)))) return [];
        const run = [...shorter, move];
        byHash.set(hash, [...rivals, run]);
        runs.add(run.join());
        return [run];
      });
    });
  }
  return { runs, longest };
}

/** Hashes the product of two permutations without building it, since it is long on a big cube. */
function hashProduct(first: Permutation, second: Permutation): number {
  let hash = 0;
  for (const source of second) hash = Math.imul(hash ^ (hash >>> 15) ^ first[source]!, 0x2c1b3c6d);
  return hash;
}
