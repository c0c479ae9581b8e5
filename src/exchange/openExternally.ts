/** `env.openExternal` silently fails for a Windows path that is not all ASCII. */
export function canOpenExternally(path: string): boolean {
  return !/^(?:[a-z]:|\\\\)/i.test(path) || /^\p{ASCII}*$/u.test(path);
}
