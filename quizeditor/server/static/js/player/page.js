// The player's page.

import { nameTag } from "../colours.js";
import { connect } from "../connection.js";
import { closeDialogs, confirmThat, openDialog } from "../dialogs.js";
import { button, byId, fill, html, refill } from "../dom.js";
import { languagePicker, showMessage } from "../frame.js";
import { dismissNotice, notify, showLink } from "../notices.js";
import { editPupils } from "../pupils.js";
import { tableForm, tableNamed } from "../table-form.js";
import { createClock } from "../table/clock.js";
import { createFeed } from "../table/feed.js";
import { createTableView } from "../table/view.js";
import { explain, say } from "../words.js";
import { createJoinForm } from "./joining.js";
import { playerRole } from "./role.js";
import { ticketFor } from "./ticket.js";
import { createWaitingRoom } from "./waiting-room.js";

const TABLE_IS_GONE = ["no-such-table", "closed", "expired", "shutdown"];
const SEAT_IS_GONE = [...TABLE_IS_GONE, "wrong-token", "removed", "left"];

function sitAt(table) {
  const ticket = ticketFor(table);
  const clock = createClock();
  let seat = null;
  let token = null;
  let latest = null;

  function send(message) {
    dismissNotice();
    connection.send(message);
  }

  function resume() {
    ticket.keep(ticket.former(latest));
    connection.reopen();
  }

  function ownControls() {
    const pupils = () =>
      editPupils(latest.seats[seat], (names) => send({ type: "pupils", pupils: names }));
    const leave = () => confirmThat(say("leave.sure"), say("leave"), () => send({ type: "leave" }));
    return [button("pupils", say("pupils"), pupils), button("leave", say("leave"), leave)];
  }

  function openMenu() {
    const back = button("back", say("back"), closeDialogs, { class: "primary", autofocus: true });
    openDialog(
      say("table", { table }),
      html("div", { class: "stack" }, ownControls(), languagePicker(), back),
    );
  }

  function showBar(game, state) {
    const team = state.seats[seat];
    const remark = state.phase === "playing" && team && game.remark(state);
    refill(byId("bar"), [seat, team?.name, remark], () => [
      html("strong", { class: "table-name" }, team ? table : say("table", { table })),
      html("span", { class: "grow" }, team && nameTag(game.colours[seat], team.name)),
      remark && html("span", { class: "remark" }, remark),
      clock.element,
      team ? button("menu", say("menu"), openMenu) : languagePicker(),
    ]);
  }

  const feed = createFeed((game) => {
    const form = createJoinForm(game, { send, resume });
    const room = createWaitingRoom(game, ownControls);
    const view = createTableView(
      game,
      playerRole(send, () => seat),
    );
    function show(state) {
      // One who joins after a game has ended has no part in its ranking.
      const isOwn = (entry) => entry.seat === seat && entry.name === state.seats[seat]?.name;
      const isInGame = state.board && (state.ranking?.some(isOwn) ?? true);
      const scene = (!state.seats[seat] && form) || (isInGame ? view : room);
      if (!scene.element.isConnected) fill(byId("main"), scene.element);
      if (scene !== view) view.leave();
      showBar(game, state);
      scene.show(state, ticket.former(state)?.name);
    }
    return { animate: view.animate, show };
  });

  const handlers = {
    error: ({ code }) => notify(explain(code)),
    welcome(welcome) {
      seat = welcome.seat;
      token = welcome.token;
    },
    state(state) {
      latest = state;
      if (token && (token !== ticket.token() || seat !== ticket.seat()))
        ticket.keep({ token, seat, name: state.seats[seat].name });
      const former = seat === null && ticket.former(state);
      if (former && (!state.seats[former.seat].connected || state.phase === "playing"))
        return resume();
      clock.set(state);
      feed.push(state);
    },
    closed({ reason }) {
      feed.stop();
      closeDialogs();
      if (SEAT_IS_GONE.includes(reason)) ticket.forget();
      // The token was for an earlier table of this name, or its seat is given up: begin anew.
      if (reason === "wrong-token" || reason === "left") return location.reload();
      const retry = button("retry", say("retry"), () => location.reload(), { class: "primary" });
      showMessage(explain(reason), TABLE_IS_GONE.includes(reason) ? tableForm() : retry);
    },
  };
  const connection = connect(table, {
    hello: () => ({ token: ticket.token() }),
    onMessage: (message) => handlers[message.type]?.(message),
    onLink: showLink,
  });
}

const table = tableNamed(new URLSearchParams(location.search).get("table") ?? "");
if (/^\w+$/.test(table)) sitAt(table);
else showMessage(say("table.which"), tableForm());
