import { isOver, type RoundState } from "./rounds.js";

export interface Viewer {
  /** Undefined for a stranger. */
  readonly memberId: string | undefined;
  readonly isClubPublic: boolean;
  readonly now: number;
}

export type Subject =
  /** Boards and profiles, with their handles and ratings. */
  | { readonly part: "boards" }
  /** A part of one attempt. `solution` is its scramble and its moves. */
  | {
      readonly part: "time" | "solution";
      readonly memberId: string;
      readonly isFinished: boolean;
      readonly round: RoundState | undefined;
    };

/** The one rule of what a viewer may see. The club's owner competes too, and so sees no more than a member. */
export function maySee(viewer: Viewer, subject: Subject): boolean {
  if (viewer.memberId === undefined && !viewer.isClubPublic) return false;
  if (subject.part === "boards" || subject.memberId === viewer.memberId) return true;
  const { part, isFinished, round } = subject;
  if (!isFinished) return false;
  if (!round || isOver(round, viewer.now)) return true;
  // Anyone else could pass on what they saw of a challenge, so it is secret from all until it is over.
  if (round.contest === "challenge") return false;
  return part === "time" || round.viewerAttempt === "finished";
}
