// Files in and out of the page. Nothing here uses the network.

/** Long enough for the browser to have started the download. */
const KEEP_ADDRESS_MS = 60_000;

/** Hands the user a file. */
export function downloadFile(name: string, contents: Uint8Array | string): void {
  // Without a type, some browsers guess one and add its extension to the name.
  const href = URL.createObjectURL(new Blob([contents as BlobPart], { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), KEEP_ADDRESS_MS);
}

/** Opens the system's file picker, which a browser allows only just after a click or a key. */
export function pickFile(accept = ""): Promise<File | undefined> {
  const input = Object.assign(document.createElement("input"), { type: "file", accept });
  return new Promise((resolve) => {
    input.onchange = input.oncancel = () => resolve(input.files?.[0]);
    input.click();
  });
}
