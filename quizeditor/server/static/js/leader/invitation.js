// How a phone finds the table: the QR code, the address and the table's name, and help if not.

import { openDialog } from "../dialogs.js";
import { button, html, refill } from "../dom.js";
import { say } from "../words.js";

/** The server's `invitation` and the leader's `welcome` are both given to `show`. */
export function createInvitation({ table, api, send }) {
  const [inLobby, inMenu] = [html("div", { class: "code" }), html("div", { class: "code" })];
  const networks = html("fieldset", { class: "stack networks" });

  function directions(joinUrl) {
    const { host, pathname, protocol } = new URL(joinUrl);
    // The front page asks for the table's name, and its address is the shorter one to type.
    const path = pathname.replace(/^\/player$|player$/, "");
    // Pupils copy it, so it should not wrap in the middle of a number.
    const address = [`${protocol}//`, html("wbr"), host, html("wbr"), path];
    // A browser would not fetch the picture again under the same URL.
    const src = `${api.qrCode}&for=${encodeURIComponent(host)}`;
    return [
      html("img", { src, alt: say("invite.qr", { address: joinUrl }) }),
      html("p", { class: "hint" }, say("invite.about")),
      html("a", { href: joinUrl, target: "_blank", rel: "noopener" }, address),
      html("strong", {}, say("table", { table })),
    ];
  }

  function network({ address, name, connected }, joinUrl) {
    const choice = html("input", {
      type: "radio",
      name: "address",
      checked: address === new URL(joinUrl).hostname,
      "data-name": `address-${address}`,
      onchange: () => send({ type: "invite", address }),
    });
    const about = connected ? address : say("trouble.disconnected", { address });
    const words = html("span", {}, name, html("small", {}, about));
    return html("label", { class: "option" }, choice, words);
  }

  function openHelp() {
    send({ type: "invite" }); // The computer may have joined another network meanwhile.
    const back = button("back", say("back"), () => dialog.close(), { class: "primary" });
    const advice = html(
      "div",
      { class: "stack trouble" },
      html("p", { tabindex: -1, autofocus: true }, say("trouble.network")),
      networks,
      [say("trouble.firewall"), say("trouble.school"), say("trouble.meanwhile")].map((text) =>
        html("p", {}, text),
      ),
      html("div", { class: "row end" }, back),
    );
    const dialog = openDialog(say("trouble"), advice);
  }

  function show(news) {
    if (!isForPhones(news)) return;
    const { join_url: joinUrl, phones_can_join: canJoin, addresses } = news;
    for (const place of [inLobby, inMenu])
      refill(place, [joinUrl, Boolean(addresses)], () => [
        canJoin ? directions(joinUrl) : html("p", {}, say("invite.offline")),
        addresses && button("trouble", say("trouble"), openHelp, { class: "small" }),
      ]);
    networks.hidden = !addresses?.length;
    refill(networks, [joinUrl, addresses], () => [
      html("legend", {}, say("trouble.address")),
      addresses?.map((each) => network(each, joinUrl)),
    ]);
  }

  return { inLobby, inMenu, show };
}

/** Also while this computer is on no network, since it may yet join one. */
export function isForPhones(welcome) {
  return welcome.phones_can_join || Boolean(welcome.addresses);
}
