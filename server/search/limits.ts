export const MOST_DEPTH = 100;
export const MOST_THREADS = 256;
