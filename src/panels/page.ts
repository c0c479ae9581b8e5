export interface PageSources {
  readonly script: string;
  readonly styles: string;
  /** Where the editor serves the extension's files from, as a Content Security Policy source. */
  readonly origin: string;
  readonly hasWorker?: boolean | undefined;
  /** The page is in the user's own browser, and reaches the extension through a socket. */
  readonly hasSocket?: boolean;
}

/** An empty page that may run its one script, and load nothing from outside the extension. */
export function renderPageHtml({ script, styles, origin, hasWorker, hasSocket }: PageSources): string {
  const nonce = crypto.randomUUID();
  const policy = [
    "default-src 'none'",
    `script-src 'nonce-${nonce}'`,
    `style-src ${origin}`,
    `font-src ${origin} data:`,
    "img-src data:",
    // A webview cannot start a worker from the extension's address, so it fetches the script first.
    ...(hasWorker || hasSocket ? [`connect-src ${origin}`] : []),
    ...(hasWorker ? ["worker-src blob:"] : []),
    "base-uri 'none'",
    "form-action 'none'",
  ].join("; ");
  return `<!DOCTYPE html>
<html lang="en"${hasSocket ? "" : ' class="in-editor"'}>
  <head>
    <meta charset="utf-8">
    <meta http-equiv="Content-Security-Policy" content="${escapeAttribute(policy)}">
    <meta name="viewport" content="width=device-width, initial-scale=1">
    <link rel="stylesheet" href="${escapeAttribute(styles)}">
  </head>
  <body>
    <script type="module" nonce="${nonce}" src="${escapeAttribute(script)}"></script>
  </body>
</html>`;
}

function escapeAttribute(attribute: string): string {
  return attribute.replace(/[&"<>]/g, (character) => `&#${character.charCodeAt(0)};`);
}
