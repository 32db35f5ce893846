/**
 * A deck that somebody has shared.
 *
 * @import {Deck} from "../decks/choice.js"
 */
import { html, nothing, render } from "../../vendor/lit-html/lit-html.js";
import { asRefusal, request } from "../core/api.js";
import { _ } from "../core/i18n.js";
import { createDeck, openDeck } from "../decks/actions.js";
import { button, cardLines, closedSet, costCurve, obstacle, portrait, setLink, sizeInWords, verdict } from "../decks/parts.js";
import { loadSet } from "../games/warbands/sets.js";
import { byId } from "../ui/dom.js";
import { startShell } from "../ui/shell.js";
import { setTitle } from "../ui/title.js";

const place = byId("shared-deck");

/** @param {Omit<Deck, "id" | "revision">} deck */
async function view(deck) {
  const set = await loadSet(deck.set, deck.set_version);
  const copy = () => createDeck(deck.set, deck).then(openDeck);
  return html`<section class="panel stack shared-deck">
    <div class="row">
      ${portrait(deck.hero)}
      <div>
        <h1><bdi>${deck.name}</bdi></h1>
        <p class="muted">${set.title(deck.hero)} · ${sizeInWords(set, deck)}</p>
      </div>
    </div>
    ${verdict(deck)}
    ${closedSet(deck) ? nothing : html`${setLink(set)}${button(_("Copy to my decks"), copy, { kind: "primary" })}`}
    ${costCurve(set, deck)} ${cardLines(set, deck)}
  </section>`;
}

async function load() {
  try {
    const deck = await request(`decks/shared/${place.dataset.code}/`);
    render(await view(deck), place);
    setTitle(deck.name);
  } catch (error) {
    const { status, message } = asRefusal(error);
    const missing = obstacle(_("No such deck"), _("The code is mistyped, or the deck was deleted."));
    render(status === 404 ? missing : obstacle(_("The deck could not be loaded"), message, load), place);
  }
  byId("loading").hidden = true;
}

startShell();
load();
