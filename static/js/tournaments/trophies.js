/**
 * The tournaments that a player has won, on their profile.
 *
 * @typedef {{id: string | null, name: string | null, game: string,
 *   format: import("./shapes.js").Format, players: number, ended_at: string}} Trophy
 */
import { _, locale } from "../core/i18n.js";
import { factsOf } from "../room/terms.js";
import { byId, el, icon, setText } from "../ui/dom.js";
import { KeyedRows } from "../ui/keyed-rows.js";
import { FORMATS, playerCount, titleOf } from "./words.js";

const FEW = 3;
const rows = new KeyedRows(byId("trophies"));
const more = byId("more-trophies");
let unfolded = false;

/** @param {Trophy} trophy */
function row(trophy) {
  const { id, game, format, players, ended_at } = trophy;
  const day = new Date(ended_at).toLocaleDateString(locale, { dateStyle: "medium" });
  const facts = [_(factsOf(game).title), FORMATS[format].title, playerCount(players), day].join(" · ");
  const title = id ? el("a", { href: `/t/${id}`, dir: "auto" }, titleOf(trophy)) : _("A private tournament");
  return el("li", {}, icon("crown"), el("div", {}, el("strong", {}, title), el("p", { class: "muted fine" }, facts)));
}

/** @param {Trophy[]} trophies */
export function showTrophies(trophies) {
  byId("tournaments-won").hidden = !trophies.length;
  const shown = unfolded ? trophies : trophies.slice(0, FEW);
  rows.draw(shown.map((trophy) => ({ key: JSON.stringify(trophy), make: () => row(trophy) })));
  more.hidden = trophies.length <= FEW;
  setText(more, unfolded ? _("Show fewer") : _("Show all %(count)s", { count: trophies.length }));
  more.onclick = () => {
    unfolded = !unfolded;
    showTrophies(trophies);
  };
}
