/**
 * The gallery on the workshop's front page. The markup is in templates/pages/workshop.html.
 *
 * @import {User} from "../core/types.js"
 * @import {Picture} from "../games/warbands/sets.js"
 * @typedef {{id: string, name: string, author: User, cards: number, heroes: string[],
 *   pictures: Picture[], plays: number}} Entry
 */
import { repeat } from "../../vendor/lit-html/directives/repeat.js";
import { html, nothing, render } from "../../vendor/lit-html/lit-html.js";
import { asRefusal } from "../core/api.js";
import { _, ngettext } from "../core/i18n.js";
import * as session from "../core/session.js";
import { button } from "../decks/parts.js";
import { byId, el, withElements } from "../ui/dom.js";
import { playsInWords } from "./own-sets.js";
import { cardsInWords, setTile } from "./set-tile.js";

const TYPING_MS = 250;

/** @param {Entry} entry */
function tile(entry) {
  const author = withElements(_("by %(name)s"), { name: el("bdi", {}, entry.author.username) });
  const heroes = entry.heroes.map((hero, index) => [index ? ", " : "", el("bdi", {}, hero)]);
  const details = html`<p class="fine">${author}</p>
    <p class="muted fine">${cardsInWords(entry.cards)} · ${playsInWords(entry.plays)}</p>
    <p class="muted fine set-heroes">${heroes}</p>`;
  return setTile(entry, `/sets/${entry.id}/`, details);
}

/** @returns {() => void} Reads it again, unless that would take away pages that were asked for. */
export function startGallery() {
  const form = byId("gallery-query", HTMLFormElement);
  const place = byId("gallery-entries");
  /** @type {Map<string, Entry>} By id, since a set can move to the next page between two reads. */
  let entries = new Map();
  /** The query of the next page, if there is one. */
  let next = "";
  let isPaged = false;
  let loads = 0;
  let typing = 0;

  /**
   * @param {string} query
   * @param {boolean} [adding]
   */
  async function load(query, adding = false) {
    const mine = ++loads;
    try {
      const page = await session.ask(`gallery/${query}`);
      if (mine !== loads) return;
      if (!adding) entries = new Map();
      for (const entry of page.results) entries.set(entry.id, entry);
      next = page.next ? new URL(page.next).search : "";
      isPaged = adding;
      draw(summary(page.count, new URLSearchParams(query).get("search")));
    } catch (error) {
      if (mine !== loads) return;
      draw(asRefusal(error).message, () => load(query, adding));
    }
    byId("loading").hidden = true;
  }

  /**
   * @param {string} status
   * @param {() => unknown} [retry]
   */
  function draw(status, retry) {
    const more = next ? button(_("Show more"), () => load(next, true)) : nothing;
    render(
      html`<ul class="set-tiles">${repeat(entries.values(), ({ id }) => id, tile)}</ul>
        <p class="centred ${retry ? "error" : "muted"}" role="status">${status}</p>
        ${retry ? button(_("Try again"), retry) : more}`,
      place,
    );
  }

  function search() {
    clearTimeout(typing);
    const fields = [...new FormData(form)].map(([name, value]) => [name, `${value}`.trim()]);
    load(`?${new URLSearchParams(fields)}`);
  }

  form.addEventListener("input", () => {
    clearTimeout(typing);
    typing = setTimeout(search, TYPING_MS);
  });
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    search();
  });
  session.onUser(search);
  return () => void (isPaged || search());
}

/**
 * @param {number} count
 * @param {string | null} words
 */
function summary(count, words) {
  if (count) return ngettext("%(count)s set", "%(count)s sets", count);
  return words ? _("No set in the gallery matches that.") : _("Nobody has put a set in the gallery yet.");
}
