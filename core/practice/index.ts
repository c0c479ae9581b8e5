export {
  abandonAttempt,
  applyAttemptTurn,
  createAttempt,
  inspectionAfter,
  isMemorising,
  startInspection,
  startSolving,
  stopClock,
  type Attempt,
  type AttemptTask,
} from "./attempt.js";
export { summariseBlindAttempts, type BlindSummary } from "./blindAttempts.js";
export { calibrateEffort, describeCalibration, type Calibration } from "./calibration.js";
export {
  algForScramble,
  cardOf,
  cardsBetween,
  CardSchema,
  DeckSchema,
  exactKeyOf,
  isCardDone,
  isDrillable,
  ownCards,
  starterCards,
  type Card,
  type Deck,
} from "./cards.js";
export {
  hasLapsed,
  LAPSES_AFTER_MS,
  MANGLED_LINK_MESSAGE,
  readChallenge,
  type Challenge,
} from "./challenge.js";
export { planContestMerge, verifyAttempt } from "./contestMerge.js";
export {
  challengeOf,
  computeStandings,
  dailyId,
  OUTCOME_TEXTS,
  outcomeOf,
  timeBotSolution,
  type ContestMatch,
  type RatingStanding,
  type Standings,
} from "./contests.js";
export { describeUnreadable, exportToCsTimer, readSessions, type CsTimerSession } from "./csTimer.js";
export { eventOf } from "./csTimerTypes.js";
export { blindListOf, EVENTS, findEvent, MULTI_BLIND, type TimedEvent } from "./events.js";
export { CLUB_LIST, History, type ContestAttempt } from "./history.js";
export { planImport, type ImportCounts } from "./importPlan.js";
export { missingReps, planSolveMerge, type SolveMerge } from "./mergePlan.js";
export { phaseFigures, phaseTimes, type CaseFigures, type PhaseFigures } from "./phaseFigures.js";
export {
  computeProgress,
  RECENT_SOLVES,
  type Chart,
  type PracticeProgress,
  type Remark,
} from "./progress.js";
export { computeRating, msFor, RATING_WINDOW, type Rating } from "./rating.js";
export { writeReconstruction } from "./reconstruction.js";
export {
  CONTESTS,
  countsInStatistics,
  CubeSizeSchema,
  DateSchema,
  DNF,
  EditSchema,
  InputSchema,
  isKnownRecordType,
  isValidRecord,
  ListSchema,
  PerformanceSchema,
  PLUS_TWO,
  type Contest,
  type ContestOpening,
  type HistoryRecord,
  type ListRecord,
  type Performance,
  type Rep,
  type SolvePhase,
  type SolveRecord,
  type TimerInput,
} from "./records.js";
export { PHASE_NAMES, phaseUnderWay, splitIntoPhases, type Split, type VerifiedSolve } from "./splits.js";
export {
  averageCountsFor,
  averageName,
  averageOf,
  bestOf,
  dayOf,
  performanceText,
  resultOf,
  resultText,
  roundedText,
  summariseSolves,
  type SolveSummary,
} from "./times.js";
export { scheduleCards, timesOf, type Schedule } from "./trainer.js";
export { assessSolve, verifySolve } from "./verify.js";
