import * as v from "valibot";
import { BlindSheetSchema } from "../core/blindfold/index.js";
import { DeckSchema } from "../core/practice/index.js";
import { CountSchema, FieldsSchema, tagged, type Infer, type Result } from "../core/util/index.js";
import { BlindScrambleSchema } from "./blindfold.js";
import { CubeUpdateSchema } from "./cubeLink.js";
import { PageQuerySchema } from "./practiceQueries.js";
import { request, requestOf, RpcMessageSchema } from "./requestTable.js";
import { CostChangesSchema, PaletteSchema } from "./values.js";

/** What the extension passes on for the page: a part of the service's `REQUESTS`, and the club's `CONTEST_ROUTES`. */
export const PRACTICE_PAGE_REQUESTS = {
  "algsmith/club": request({ route: v.string(), params: FieldsSchema }).returns<Result<unknown>>(),
  "algsmith/practice": requestOf(PageQuerySchema).returns<Result<unknown>>(),
};

export type ToPractice = Infer<typeof ToPracticeSchema>;
export const ToPracticeSchema = v.variant("type", [
  CubeUpdateSchema,
  RpcMessageSchema,
  // The first message: the preferences that the page last saved, perhaps in another version.
  tagged("preferences", { preferences: FieldsSchema }),
  tagged("look", { palette: PaletteSchema }),
  // The hold, as `holdName` spells it.
  tagged("hold", { hold: v.string() }),
  // The history has changed in some other way, perhaps by an import into this list.
  tagged("refresh", { list: v.optional(v.string()) }),
  tagged("drill", { deck: DeckSchema }),
  // The user's blindfold sheets, once the page has asked for them, and whenever they change.
  tagged("blindSheets", { sheets: v.array(BlindSheetSchema) }),
  // Shows the Blindfold tab, and perhaps the memo of a scramble.
  tagged("showBlindfold", { study: v.optional(BlindScrambleSchema) }),
  tagged("challenge", { link: v.string() }),
  // The user's club, at the start and whenever it or their sign-in changes.
  tagged("club", { address: v.nullable(v.string()) }),
  // Shows the club, and perhaps one of its rooms.
  tagged("showClub", { room: v.optional(v.string()) }),
  // The answer to `copyLink`.
  tagged("link", { link: v.string(), isCopied: v.boolean() }),
]);

export type FromPractice = Infer<typeof FromPracticeSchema>;
export const FromPracticeSchema = v.variant("type", [
  RpcMessageSchema,
  tagged("ready"),
  tagged("remember", { preferences: FieldsSchema }),
  tagged("act", {
    action: v.picklist(["connect", "signIn", "import", "export", "saveHistory", "mergeHistory"]),
  }),
  // Saves the user's own costs of effort as a setting. None means the usual ones.
  tagged("useCosts", { costs: CostChangesSchema }),
  tagged("sheets", { action: v.picklist(["load", "add"]) }),
  // `sheet` is an index into the last `blindSheets`.
  tagged("removeSheet", { sheet: CountSchema, name: v.string() }),
  tagged("showAlg", { sheet: CountSchema, line: CountSchema, character: CountSchema }),
  tagged("actOn", { action: v.picklist(["reconstruct", "copyLink"]), id: v.string() }),
]);
