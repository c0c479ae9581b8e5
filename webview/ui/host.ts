import * as v from "valibot";

/** A page's connection to the extension or the web app, and its persisted state. */
export interface Host<Incoming, Outgoing> {
  /** False in the web app, where a page offers nothing that needs a sheet, a cursor or a setting of the editor. */
  readonly hasEditor: boolean;
  /** Shows the web app's settings. */
  readonly openSettings?: () => void;
  post(message: Outgoing): void;
  /** Returns a function that unsubscribes. */
  listen(receive: (message: Incoming) => void): () => void;
  /** The persisted state. It may come from another version of the extension, so validate it. */
  readonly saved: unknown;
  /** Fields left out keep their last value. */
  save(fields: object): void;
}

/** May be called once per page. */
export function connectToHost<Incoming, Outgoing>(
  accepts: v.GenericSchema<Incoming>,
): Host<Incoming, Outgoing> {
  const api = acquireVsCodeApi<object>();
  return {
    hasEditor: true,
    post: (message) => api.postMessage(message),
    listen(receive): () => void {
      const listener = ({ data }: MessageEvent<unknown>): void => {
        if (v.is(accepts, data)) receive(data);
      };
      window.addEventListener("message", listener);
      return () => window.removeEventListener("message", listener);
    },
    saved: api.getState(),
    save: (fields) => void api.setState({ ...api.getState(), ...fields }),
  };
}
