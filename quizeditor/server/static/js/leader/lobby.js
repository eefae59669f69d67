// The leader's page before a game.

import { button, fill, html } from "../dom.js";
import { say } from "../words.js";
import { createGamePicker } from "./game-picker.js";
import { isForPhones } from "./invitation.js";
import { createQuizCard } from "./quiz-card.js";
import { createSettingsCard } from "./settings-card.js";
import { createTeamsCard } from "./teams-card.js";

export function createLobby(game, { welcome, invitation, api, send }) {
  const teams = createTeamsCard(game, send);
  const quiz = createQuizCard(api, welcome.max_upload_mb);
  const settings = createSettingsCard(game, send);
  const picker = createGamePicker(send);
  const advice = html("p", { id: "advice" });
  function start() {
    teams.addTyped();
    send({ type: "start" });
  }
  const startButton = button("start", say("start"), start, { "aria-describedby": "advice" });
  const withPhones = isForPhones(welcome);
  if (!withPhones) teams.element.append(html("p", { class: "hint" }, say("invite.closed")));
  const element = html(
    "div",
    { class: withPhones ? "lobby with-phones" : "lobby" },
    withPhones &&
      html(
        "section",
        { class: "card invitation" },
        html("h2", {}, say("invite")),
        invitation.inLobby,
      ),
    [teams.element, quiz.element, settings.element],
    html("div", { class: "launch" }, picker.element, advice, startButton),
  );

  function show(state) {
    for (const card of [picker, teams, quiz, settings]) card.show(state);
    const count = state.offers.fewest - state.seats.filter(Boolean).length;
    fill(advice, count > 0 ? say("start.needs", { count }) : say("start.ready"));
    startButton.classList.toggle("primary", count <= 0);
  }

  return { element, show };
}
