import * as v from "valibot";
import { knownCases, findKnownCase, type KnownCase } from "../../core/cases/index.js";
import { CountSchema, lenientObject } from "../../core/util/index.js";
import { SpeedSchema } from "../ui/player/player.js";

interface CaseBrowserState {
  readonly query: string;
  readonly speed: number;
  /** The chosen case. Without a query, the gallery lists its set. */
  readonly known: KnownCase;
  readonly algIndex: number;
}

const SavedSchema = lenientObject({
  query: v.fallback(v.string(), ""),
  speed: v.fallback(SpeedSchema, 1),
  known: lenientObject({ title: v.fallback(v.string(), "") }),
  algIndex: v.fallback(CountSchema, 0),
});

/** Reads the page's saved state. Missing or malformed fields take their defaults. */
export function readSaved(saved: unknown): CaseBrowserState {
  const choices = v.parse(SavedSchema, saved);
  const known = findKnownCase(choices.known.title) ?? knownCases()[0]!;
  return { ...choices, known, algIndex: choices.algIndex < known.algs.length ? choices.algIndex : 0 };
}
