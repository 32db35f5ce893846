/**
 * A set's public page: its cards, and every way to use it.
 *
 * @import {CardSet} from "../games/warbands/sets.js"
 */
import { html, nothing, render } from "../../vendor/lit-html/lit-html.js";
import { asRefusal } from "../core/api.js";
import { _, ngettext } from "../core/i18n.js";
import * as session from "../core/session.js";
import { button } from "../decks/parts.js";
import { DeckPicker } from "../decks/picker.js";
import { cardsByHero } from "../games/warbands/card-list.js";
import { loadSet } from "../games/warbands/sets.js";
import { profileLink } from "../records/players.js";
import { goTo } from "../room/leaving.js";
import { byId, el, withElements } from "../ui/dom.js";
import { openUpgrade, startShell } from "../ui/shell.js";
import { setTitle } from "../ui/title.js";
import { exportButtons } from "../workshop/export.js";
import { playButtons } from "../workshop/play.js";
import { reportSetButton } from "../workshop/report.js";

const place = byId("set");
const setId = place.dataset.set ?? "";
const hasWorkshop = "workshop" in place.dataset;
const deckChoice = el("div", { class: "deck-choice" });
const deckPicker = new DeckPicker(deckChoice);
/** @type {{set: CardSet, cards: Node[]} | null} */
let shown = null;
const edit = el("a", { class: "button", href: `/workshop/${setId}/` }, _("Edit"));
const [play, exports] = [playButtons({ setId }), exportButtons({ setId })];
const report = reportSetButton({ setId, version: () => shown?.set.version });

async function copy() {
  const user = await session.whenKnown();
  if (!user) return goTo(`/register/?next=${encodeURIComponent(location.pathname)}`);
  if (user.guest) return openUpgrade();
  const draft = await session.ask("drafts/", { body: { copy: setId } });
  return goTo(`/workshop/${draft.id}/`);
}

/** @param {CardSet} set */
function facts({ author, version, cards, rules }) {
  const phrases = [
    _("Version %(number)s", { number: version }),
    ngettext("%(count)s card", "%(count)s cards", cards.length),
    _("%(life)s life", { life: rules.life }),
    _("Decks of %(size)s", { size: rules.deck_size }),
  ];
  const by = author ? [...withElements(_("By %(name)s"), { name: profileLink(author.username) }), " · "] : [];
  return html`<p class="muted">${by}${phrases.join(" · ")}</p>`;
}

function draw() {
  if (!shown) return;
  const { set, cards } = shown;
  const name = set.author ? set.name : set.title(set.name);
  const isOwn = Boolean(set.author) && set.author?.user_id === session.currentUser()?.id;
  const tools = [
    isOwn && edit,
    hasWorkshop && button(_("Make a copy"), copy),
    exports,
    set.author && !isOwn && report,
  ];
  setTitle(name);
  render(
    html`<section class="panel set-head">
        <div class="stack">
          <h1><bdi>${name}</bdi></h1>
          ${facts(set)}
        </div>
        <div class="stack">${deckChoice}${play}</div>
        <div class="row wrap set-tools">
          ${tools.filter(Boolean)}
        </div>
      </section>
      <section class="wb-card-list" aria-labelledby="set-cards">
        <h2 id="set-cards" class="visually-hidden">${_("Cards")}</h2>
        ${cards}
      </section>`,
    place,
  );
}

/** @param {unknown} error */
function showTrouble(error) {
  const { status, message } = asRefusal(error);
  const isFinal = status === 403 || status === 404;
  if (shown && !isFinal) return;
  shown = null;
  render(
    html`<section class="panel narrow stack centred">
      <h1>${isFinal ? _("This set cannot be played") : _("The set could not be loaded")}</h1>
      <p role="alert">${message}</p>
      ${isFinal ? nothing : button(_("Try again"), load, { kind: "primary" })}
      <a class="button" href="/">${_("Go to the home page")}</a>
    </section>`,
    place,
  );
}

async function load() {
  try {
    const set = await loadSet(setId);
    // Cards that are drawn anew would lose the keyboard's focus.
    shown = { set, cards: shown?.set.version === set.version ? shown.cards : cardsByHero(set) };
    deckPicker.draw({ set: setId, version: set.version });
    draw();
  } catch (error) {
    showTrouble(error);
  }
  byId("loading").hidden = true;
}

startShell();
session.onUser(draw);
addEventListener("online", load);
document.addEventListener("visibilitychange", () => document.hidden || load());
load();
