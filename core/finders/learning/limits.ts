// Limits of the learning solver, which remembers solved states and solves new ones by searching for a known state.

export const MAX_LESSON_LENGTH = 20;
export const DEFAULT_REACH = 4;
/** The most moves to try on the way to a known state. Each extra move takes thirteen times as long. */
export const MAX_REACH = 7;
export const DEFAULT_LEARNING_MEGABYTES = 10;
export const MAX_LEARNING_MEGABYTES = 200;
