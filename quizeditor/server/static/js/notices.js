// What the page has to say besides the game: refusals, a lost link, and words for screen readers.

import { byId, fill, html } from "./dom.js";
import { say } from "./words.js";

let fading = 0;

export function notify(text) {
  clearTimeout(fading);
  fill(byId("notice"), text && html("p", {}, text));
  fading = setTimeout(() => fill(byId("notice")), 6000);
}

/** A refusal is outdated once the user does something else. A lost link is not. */
export function dismissNotice() {
  if (!document.body.classList.contains("offline")) notify(null);
}

export function showLink(isUp) {
  if (document.body.classList.contains("offline") !== isUp) return;
  document.body.classList.toggle("offline", !isUp);
  notify(isUp ? null : say("reconnecting"));
  clearTimeout(fading);
}

export function speak(text) {
  const region = byId("spoken");
  region.append(html("p", {}, text));
  if (region.children.length > 5) region.firstChild.remove();
}
