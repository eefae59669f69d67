// How the next game is to be played.

import { html, refill } from "../dom.js";
import { say } from "../words.js";

const MINUTES = [5, 10, 15, 20, 25, 30, 35, 40, 45, 60, 90];

/** The settings that may also change during a game. */
export function switches({ settings }, send) {
  return ["tap", "shuffle"].map((name) => {
    const onchange = ({ target }) => send({ type: "settings", [name]: target.checked });
    return html(
      "label",
      { class: "option" },
      html("input", { type: "checkbox", checked: settings[name], "data-name": name, onchange }),
      html("span", {}, html("b", {}, say(name)), html("small", {}, say(`${name}.about`))),
    );
  });
}

function timeLimit({ minutes }, send) {
  const onchange = ({ target }) =>
    send({ type: "settings", minutes: Number(target.value) || null });
  const offered = [...new Set([0, ...MINUTES, minutes ?? 0])].sort((a, b) => a - b);
  const option = (count) =>
    html(
      "option",
      { value: count, selected: count === (minutes ?? 0) },
      count ? say("minutes", { count }) : say("time.unlimited"),
    );
  const select = html("select", { "data-name": "minutes", onchange }, offered.map(option));
  return html("label", { class: "row limit" }, html("b", {}, say("time.limit")), select);
}

function gameOption(game, name, values, chosen, send) {
  const radio = (value) =>
    html(
      "label",
      { class: "option" },
      html("input", {
        type: "radio",
        name,
        checked: value === chosen,
        "data-name": `${name}-${value}`,
        onchange: () => send({ type: "settings", options: { [name]: value } }),
      }),
      html(
        "span",
        {},
        html("b", {}, game.say(`option.${name}.${value}`)),
        html("small", {}, game.say(`option.${name}.${value}.about`)),
      ),
    );
  const group = { class: "stack", role: "radiogroup", "aria-label": game.say(`option.${name}`) };
  return html("div", group, values.map(radio));
}

export function createSettingsCard(game, send) {
  const element = html("section", { class: "card settings" });
  function show(state) {
    const { settings, offers } = state;
    refill(element, settings, () => [
      html("h2", {}, say("settings")),
      Object.entries(offers.options).map(([name, values]) =>
        gameOption(game, name, values, settings.options[name], send),
      ),
      switches(state, send),
      offers.timed && timeLimit(settings, send),
    ]);
  }
  return { element, show };
}
