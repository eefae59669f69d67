// A question's sound. One page plays it for the room, and the others say to listen.

import { button, fill, html, svg } from "../dom.js";
import { say } from "../words.js";

const KEY = "P";
const ICONS = {
  play: "M7 4 20 12 7 20Z",
  pause: "M6 4h4v16H6ZM14 4h4v16h-4Z",
  again: "M5 4h3v16H5ZM20 4 9 12 20 20Z",
  listen: "M2 9h4l6-5v16l-6-5H2ZM15 8a5 5 0 0 1 0 8ZM17 4a10 10 0 0 1 0 16l-1-2a8 8 0 0 0 0-12Z",
};

/** @param {keyof typeof ICONS} name */
function icon(name) {
  return svg(
    "svg",
    { viewBox: "0 0 24 24", "aria-hidden": "true" },
    svg("path", { d: ICONS[name] }),
  );
}

/** @param {KeyboardEvent} event */
function isTheKey({ key, code, ctrlKey, altKey, metaKey, repeat, target }) {
  const isTyping = target instanceof Element && target.closest("input, textarea, select, dialog");
  // By its place, on a keyboard that has no Latin letters.
  const isMeant = /^[a-z]$/i.test(key) ? key.toUpperCase() === KEY : code === `Key${KEY}`;
  return isMeant && !(isTyping || ctrlKey || altKey || metaKey || repeat);
}

/**
 * @param {string | null} url null where another page plays it
 * @returns {{element: HTMLElement, pause: () => void, close: () => void}}
 */
export function createSound(url) {
  if (!url) {
    const element = html("p", { class: "sound" }, icon("listen"), say("sound.listen"));
    return { element, pause() {}, close() {} };
  }
  /** @type {HTMLAudioElement} */
  const audio = html("audio", { src: url, preload: "auto" });
  const main = button("sound", "", toggle, { class: "primary", "aria-keyshortcuts": KEY });
  const again = button("sound-again", [icon("again"), say("sound.restart")], restart);
  const failure = html("span", { class: "bad", role: "alert" });
  const element = html("div", { class: "sound" }, audio, main, again, failure);

  function paint() {
    const isPlaying = !audio.paused && !audio.error;
    const words = isPlaying ? "sound.pause" : audio.ended ? "sound.again" : "sound.play";
    const key = html("kbd", { "aria-hidden": "true" }, KEY);
    fill(main, icon(isPlaying ? "pause" : "play"), say(words), key);
    again.hidden = audio.ended || (!isPlaying && audio.currentTime === 0);
    fill(failure, audio.error && say("sound.failed"));
  }

  function play() {
    if (audio.error) audio.load();
    // A failure comes as an event too, and a pause that cuts the start short is none.
    audio.play().catch(paint);
  }

  function toggle() {
    if (audio.paused || audio.error) play();
    else audio.pause();
  }

  function restart() {
    audio.currentTime = 0;
    play();
  }

  /** @param {KeyboardEvent} event */
  function onKey(event) {
    if (element.isConnected && !element.closest("[inert]") && isTheKey(event)) toggle();
  }

  function close() {
    removeEventListener("keydown", onKey);
    // Pausing alone would leave it to download, and to the keyboard's media keys.
    audio.removeAttribute("src");
    audio.load();
  }

  for (const type of ["play", "pause", "ended", "error"]) audio.addEventListener(type, paint);
  addEventListener("keydown", onKey);
  paint();
  return { element, pause: () => audio.pause(), close };
}
