// The whole of a thread's worker. Its first message starts it, and each later one is a slice to run.
import {
  createSliceRunner,
  type TaskSlice,
  type ThreadStart,
} from "../../../service/search/engine/slices.js";

onmessage = ({ data: start }: MessageEvent<ThreadStart>) => {
  const run = createSliceRunner(start, (report) => postMessage(report));
  onmessage = ({ data }: MessageEvent<TaskSlice>) => run(data);
};
