import type { PracticeQuery } from "../../protocol/practiceQueries.js";
import type { ServiceContext } from "../context.js";
import { BLINDFOLD_HANDLERS } from "./blindfold.js";
import { CONTEST_HANDLERS } from "./contests.js";
import { MERGE_HANDLERS } from "./merge.js";
import { SOLVE_HANDLERS } from "./solves.js";
import { TRAINER_HANDLERS } from "./trainer.js";

const HANDLERS = {
  ...SOLVE_HANDLERS,
  ...TRAINER_HANDLERS,
  ...CONTEST_HANDLERS,
  ...MERGE_HANDLERS,
  ...BLINDFOLD_HANDLERS,
};

export async function handlePracticeQuery(query: PracticeQuery, context: ServiceContext): Promise<unknown> {
  return HANDLERS[query.type](query as never, context);
}
