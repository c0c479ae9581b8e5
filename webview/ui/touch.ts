/** In pixels. A finger that moves less than this is tapping. */
export const TAP_TOLERANCE = 10;

/** Attributes that keep a browser, and a phone's keyboard, from correcting moves as if they were words. */
export const NOTATION_INPUT = { spellcheck: false, autocomplete: "off", autoCorrect: "off" } as const;

/** Whether the main pointer is a finger, so that focusing a text field would bring up a keyboard over the page. */
export function isTouchScreen(): boolean {
  return matchMedia("(pointer: coarse)").matches;
}
