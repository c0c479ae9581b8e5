import { encodeBase64 } from "../../../core/util/index.js";
import type { FileQuestions } from "../../../protocol/fileCheck.js";
import { request } from "../service.js";
import type { SheetFile } from "./sheetFile.js";

/** Asks the service about a file, and sends its bytes only if the service does not hold them. */
export async function askAbout<Method extends keyof FileQuestions>(
  { id, name, bytes }: SheetFile,
  method: Method,
  params: FileQuestions[Method]["params"],
): Promise<FileQuestions[Method]["result"]> {
  const ask = (base64?: string): Promise<unknown> =>
    request(method, { ...params, id, name, base64 } as never);
  return ((await ask()) ?? (await ask(encodeBase64(bytes)))) as FileQuestions[Method]["result"];
}
