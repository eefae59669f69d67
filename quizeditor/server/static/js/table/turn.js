// Whose turn it is, the die, and the buttons for what they may do.

import { nameTag } from "../colours.js";
import { button, fill, html, refill } from "../dom.js";
import { speak } from "../notices.js";
import { say } from "../words.js";
import { createDie } from "./die.js";

export function createTurnPanel(game, { play, point }) {
  const die = createDie();
  const who = html("h2", { class: "who" });
  const prompt = html("p", { class: "prompt" });
  const actions = html("div", { class: "actions" });
  const news = html("p", { class: "news" });
  const element = html("section", { class: "turn card" }, die.element, who, prompt, actions, news);
  let announced = "";

  function actionButton({ name, label, move, act, hint, key }, index, isExpected) {
    return button(name, label, act ?? (() => play(move)), {
      class: isExpected && "primary",
      "data-default": isExpected && index === 0,
      "aria-label": hint,
      "aria-keyshortcuts": key,
      title: hint,
      onfocus: () => point(move),
      onpointerenter: () => point(move),
      onblur: () => point(null),
      onpointerleave: () => point(null),
    });
  }

  /** `mayAct`: this page may move for the seat. `isExpected`: nobody else will. */
  function show(state, seat, { mayAct, isExpected, isOwn }) {
    const turn = game.turn(state, seat);
    const { name } = state.seats[seat];
    element.dataset.colour = game.colours[seat];
    element.classList.toggle("own", isOwn);
    die.show(turn.die);
    fill(who, nameTag(game.colours[seat], isOwn ? say("turn.yours") : name));
    fill(prompt, isExpected ? turn.prompt : (turn.doing ?? say("turn.theirs")));
    const offered = mayAct ? turn.actions : [];
    refill(actions, [seat, offered, isExpected], () =>
      offered.map((action, index) => actionButton(action, index, isExpected)),
    );
    const announcement = `${who.textContent.replace(/[^.!?]$/, "$&:")} ${prompt.textContent}`;
    if (announcement !== announced && !state.question) speak(announcement);
    announced = announcement;
  }

  function withdraw() {
    refill(actions, null, () => []);
    fill(prompt);
    announced = "";
  }

  addEventListener("keydown", (event) => {
    const isModified = event.ctrlKey || event.altKey || event.metaKey;
    if (!element.isConnected || element.hidden) return;
    if (isModified || event.target.closest("input, textarea, select, dialog")) return;
    const isMeant = (node) => node.getAttribute("aria-keyshortcuts") === event.key;
    const meant = [...actions.children].find(isMeant);
    if (!meant) return;
    event.preventDefault(); // An arrow key would scroll the page.
    if (!event.repeat) meant.click();
  });

  return { element, show, withdraw, roll: die.roll, tell: (text) => fill(news, text) };
}
