// Links to a club's pages. Their secrets are in the fragment, which a browser sends to no server or proxy.
import { fail, ok, quoted, type Result } from "../core/util/index.js";

/** What a link to the Club page may carry: the token of an invitation or a reset, an editor's code, and `back` to return to Practice after signing in. */
export type AccountLink = Partial<Record<"invitation" | "reset" | "editor" | "back", string>>;

const LOOPBACK = /^(?:localhost|127(?:\.\d+){3}|\[::1\])$/;

export function accountLink(club: URL, fields: AccountLink): string {
  return new URL(`club.html#${new URLSearchParams(fields).toString()}`, club).href;
}

export function readAccountLink(link: string): AccountLink {
  const fields = fragmentOf(link);
  const entries = (["invitation", "reset", "editor", "back"] as const).map((name) => [
    name,
    fields.get(name),
  ]);
  return Object.fromEntries(entries.filter(([, value]) => value)) as AccountLink;
}

export function raceLink(club: URL, room: string): string {
  return new URL(`practice.html#race=${room}`, club).href;
}

/** The id of the room, which is not checked. */
export function readRaceLink(link: string): string | undefined {
  return fragmentOf(link).get("race") ?? undefined;
}

/** The club's folder, from its address or from any link to it. Passwords and tokens cross a network only by https. */
export function readClubAddress(text: string): Result<URL> {
  const url = URL.canParse(text.trim()) ? new URL(text.trim()) : undefined;
  if (url?.protocol !== "https:" && !(url?.protocol === "http:" && LOOPBACK.test(url.hostname)))
    return fail(
      `${quoted(text)} does not start with https://. Only a club on this computer may use http://.`,
    );
  return ok(new URL(url.origin + url.pathname.replace(/(?:\/[^/]*\.html|\/)?$/, "/")));
}

function fragmentOf(link: string): URLSearchParams {
  return new URLSearchParams(link.trim().split("#")[1]);
}
