// The club that serves this copy of the web app, if one does.

/** A club's build marks its pages, so that a copy on a static host asks no server. */
export const CLUB_ADDRESS = document.querySelector("meta[name=algsmith-club]")
  ? new URL(".", location.href)
  : undefined;
