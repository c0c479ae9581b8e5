/** The web app's pages, in the order of its navigation. `name` is the folder of the page's main.tsx. */
export const APP_PAGES = [
  { name: "check", file: "index.html", title: "Check", icon: "checklist" },
  { name: "practice", file: "practice.html", title: "Practice", icon: "watch" },
  { name: "solver", file: "solver.html", title: "Solver", icon: "wand" },
  { name: "algsets", file: "algsets.html", title: "Algsets", icon: "layers" },
  { name: "cases", file: "cases.html", title: "Cases", icon: "book" },
  { name: "club", file: "club.html", title: "Club", icon: "organization" },
] as const;

export type AppPageName = (typeof APP_PAGES)[number]["name"];

/** Relative, so that the app works under any path. */
export function addressOf(page: AppPageName): string {
  return page === "check" ? "./" : APP_PAGES.find(({ name }) => name === page)!.file;
}

/** Only a club's own copy of the app has the Club page. */
export function pagesOf(hasClub: boolean): (typeof APP_PAGES)[number][] {
  return APP_PAGES.filter(({ name }) => hasClub || name !== "club");
}
