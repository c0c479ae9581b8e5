/** The address from which a worker can start a script. A script of another origin, as on vscode.dev, needs a copy. */
export async function workerScriptAt(url: URL): Promise<string> {
  if (url.origin === self.origin) return url.href;
  return URL.createObjectURL(await (await download(url)).blob());
}

export async function download(url: URL): Promise<Response> {
  const response = await fetch(url);
  if (!response.ok) throw new Error(`${url.href} could not be loaded (status ${response.status})`);
  return response;
}
