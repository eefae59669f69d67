// The leader's page.

import { connect } from "../connection.js";
import { closeDialogs, confirmThat } from "../dialogs.js";
import { button, byId, fill } from "../dom.js";
import { guardAgainstDoubleClicks } from "../double-clicks.js";
import { addressOf, linkButton, showMessage } from "../frame.js";
import { dismissNotice, notify, showLink } from "../notices.js";
import { createClock } from "../table/clock.js";
import { createFeed } from "../table/feed.js";
import { createTableView } from "../table/view.js";
import { explain, say } from "../words.js";
import { tableApi } from "./api.js";
import { createBar } from "./bar.js";
import { credentials, forget } from "./credentials.js";
import { createInvitation } from "./invitation.js";
import { createLobby } from "./lobby.js";
import { createMenu } from "./menu.js";
import { leaderRole } from "./role.js";

const GONE_FOR_GOOD = ["no-such-table", "wrong-key", "closed", "expired", "shutdown"];

function tryAgain() {
  return button("retry", say("retry"), () => location.reload(), { class: "primary" });
}

function lead({ table, key }) {
  guardAgainstDoubleClicks();
  const api = tableApi({ table, key });
  const clock = createClock();
  const complain = (refusal) => notify(refusal.message);
  const desk = {
    table,
    api,
    clock,
    welcome: null,
    send(message) {
      dismissNotice();
      connection.send(message);
    },
    saveResults: () => api.saveResults(say("results.file", { table })).catch(complain),
    closeTable: () =>
      confirmThat(say("table.close.sure"), say("table.close"), () => api.close().catch(complain)),
  };
  desk.invitation = createInvitation(desk);

  const feed = createFeed((game) => {
    const menu = createMenu(game, desk);
    const bar = createBar(game, { ...desk, openMenu: menu.open });
    const lobby = createLobby(game, desk);
    const view = createTableView(game, leaderRole(desk));
    function show(state) {
      const scene = state.phase === "lobby" ? lobby : view;
      // The focus can only be kept on a control that is drawn already.
      if (scene === lobby && !lobby.element.isConnected) lobby.show(state);
      if (!scene.element.isConnected) fill(byId("main"), scene.element);
      if (scene === lobby) view.leave();
      for (const part of [bar, menu, scene]) part.show(state);
    }
    return { animate: view.animate, show };
  });

  const handlers = {
    welcome(welcome) {
      desk.welcome = welcome;
      desk.invitation.show(welcome);
    },
    invitation: desk.invitation.show,
    error: ({ code }) => notify(explain(code)),
    state(state) {
      clock.set(state);
      feed.push(state);
    },
    closed({ reason }) {
      feed.stop();
      closeDialogs();
      if (!GONE_FOR_GOOD.includes(reason)) return showMessage(explain(reason), tryAgain());
      forget({ table, key });
      showMessage(explain(reason), linkButton(say("table.open"), addressOf(".")));
    },
  };
  const connection = connect(table, {
    hello: () => ({ key }),
    onMessage: (message) => handlers[message.type]?.(message),
    onLink: showLink,
  });
}

credentials().then(lead, (refusal) => showMessage(refusal.message, tryAgain()));
