// Challenge links to the web app. The payload is in the fragment, which a browser sends to no server.
import { fail, ok, quoted, type Result } from "../core/util/index.js";

/** Version 0.1.0 reads a pasted link from its last `?`. */
const FRAGMENT_START = "#challenge?";
const PRACTICE_PAGE = "practice.html";

export function webChallengeLink(practicePage: URL, payload: string): string {
  return `${practicePage.origin}${practicePage.pathname}${FRAGMENT_START}${payload}`;
}

/** True for a link that is mangled too, so that the page can say what is wrong with it. */
export function isChallengeFragment(fragment: string): boolean {
  return /^#challenge(?:$|[?%])/.test(fragment);
}

/** The Practice page of the web app at an address, which is that of its folder or of any of its pages. */
export function practicePageAt(address: string): Result<URL> {
  const url = URL.canParse(address) ? new URL(address) : undefined;
  if (url?.protocol !== "https:" && url?.protocol !== "http:")
    return fail(`${quoted(address)} is not an address that starts with https:// or http://`);
  url.pathname = url.pathname.replace(/(?:\/[^/]*\.html|\/)?$/, `/${PRACTICE_PAGE}`);
  return ok(url);
}
