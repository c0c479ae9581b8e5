/** Kernels keep a batch of states for each move of a solution. */
export const MAX_DEPTH = 100;
export const MAX_THREADS = 256;
export const MAX_SOLUTIONS = 1_000_000;
export const MAX_FMC_STEPS = 100_000;
