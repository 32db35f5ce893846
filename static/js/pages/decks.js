/**
 * The player's decks, and the starter decks.
 *
 * @import {Deck} from "../decks/choice.js"
 * @import {CardSet, StarterDeck} from "../games/warbands/sets.js"
 */
import { repeat } from "../../vendor/lit-html/directives/repeat.js";
import { html, nothing, render } from "../../vendor/lit-html/lit-html.js";
import { Refusal, asRefusal, request } from "../core/api.js";
import { _ } from "../core/i18n.js";
import * as session from "../core/session.js";
import { asCopy, bindSharing, createDeck, openDeck, playWith, shareDeck } from "../decks/actions.js";
import { DEFAULT_SET, ownDecks } from "../decks/choice.js";
import { dropDrafts, hasDraft } from "../decks/drafts.js";
import { button, cardLines, closedSet, costCurve, obstacle, portrait, setLink, sizeInWords, verdict } from "../decks/parts.js";
import { Saver } from "../decks/saver.js";
import { loadSet } from "../games/warbands/sets.js";
import { goTo } from "../room/leaving.js";
import { confirm } from "../ui/confirm.js";
import { byId } from "../ui/dom.js";
import { onSubmit } from "../ui/forms.js";
import { toast } from "../ui/notices.js";
import { startShell } from "../ui/shell.js";

const place = byId("decks");
const limit = Number(place.dataset.limit);
/** New decks are of this set. */
const setId = new URLSearchParams(location.search).get("set") || DEFAULT_SET;
let loads = 0;
/** Whether the page shows the present user's list, which a failed reload then leaves alone. */
let isListed = false;
/** @type {Set<string>} The decks whose unsaved changes this page has taken up. */
const resumed = new Set();

/**
 * Saves what the builder was left too soon to save. A conflict is for the builder to show.
 * @param {Deck} deck
 */
async function withDraftSaved(deck) {
  if (!hasDraft(deck.id) || resumed.has(deck.id)) return deck;
  resumed.add(deck.id);
  await new Saver(deck, () => {}).save();
  return /** @type {Deck} */ (await session.ask(`decks/${deck.id}/`));
}

async function load() {
  const mine = ++loads;
  try {
    const [set, stored] = await Promise.all([loadSet(setId), ownDecks()]);
    const decks = await Promise.all(
      stored.map(async (deck) => ({
        deck: await withDraftSaved(deck),
        set: await loadSet(deck.set, deck.set_version),
      })),
    );
    if (mine !== loads) return;
    render(page(set, decks), place);
    isListed = true;
  } catch (error) {
    const { status, message } = asRefusal(error);
    if (mine !== loads) return;
    if (isListed) toast(message, "bad");
    else render(obstacle(_("The decks could not be loaded"), message, [403, 404].includes(status) ? undefined : load), place);
  }
  byId("loading").hidden = true;
}

/**
 * @param {CardSet} set
 * @param {{deck: Deck, set: CardSet}[]} decks
 */
function page(set, decks) {
  const count = { count: decks.length, limit };
  const full = _("You have %(limit)s decks, which is the most that you can keep. Delete one to make another.", count);
  const own = repeat(decks, ({ deck }) => deck.id, (each) => ownRow(each.set, each.deck));
  const start = decks.length >= limit ? html`<p class="callout">${full}</p>` : newDeck(set);
  return html`<div class="row wrap list-heading">
      <h1 id="decks-title" tabindex="-1">${_("Your decks")}</h1>
      <p class="muted">${_("%(count)s of %(limit)s decks", count)}</p>
    </div>
    ${start}
    <ul class="deck-list">${own}</ul>
    <h2>${_("Starter decks")}</h2>
    <p class="muted">${_("Play one as it is, or copy it and make it your own.")}</p>
    <ul class="deck-list">${set.decks.map((deck) => starterRow(set, deck))}</ul>`;
}

/** @param {CardSet} set */
function newDeck(set) {
  const heroes = set.heroes.map((hero) => {
    const name = _("%(hero)s deck", { hero: set.title(hero) });
    const create = () => createDeck(set.id, { name, hero, cards: {} }).then(openDeck);
    return button(html`${portrait(hero)}${set.title(hero)}`, create);
  });
  return html`<section class="panel stack" aria-labelledby="new-deck">
    <h2 id="new-deck">${_("New deck: choose a hero")}</h2>
    ${setLink(set)}
    <div class="new-deck" data-once>${heroes}</div>
  </section>`;
}

/**
 * @param {CardSet} set
 * @param {Deck} deck
 */
function ownRow(set, deck) {
  const small = { kind: "small", of: deck.name };
  const play = () => playWith({ id: deck.id, own: true, set: set.id });
  const copy = async () => {
    const { name } = await createDeck(deck.set, asCopy(deck));
    await load();
    toast(_("“%(name)s” is now among your decks.", { name }));
  };
  const unsaved = _("It has changes that are not saved yet. Open it to save them.");
  const warning = hasDraft(deck.id) ? html`<p class="error">${unsaved}</p>` : nothing;
  const edit = _("Edit");
  return html`<li class="panel">
    ${portrait(deck.hero)}
    <div>
      <h2><a href="/decks/${deck.id}/"><bdi>${deck.name}</bdi></a></h2>
      <p class="muted fine">${set.title(deck.hero)} · ${sizeInWords(set, deck)}</p>
      ${closedSet(deck) ? nothing : setLink(set)} ${verdict(deck)} ${warning}
    </div>
    <div class="row wrap" data-once>
      ${deck.problems.length ? nothing : button(_("Play"), play, { ...small, kind: "small primary" })}
      <a class="button small" href="/decks/${deck.id}/" aria-label="${edit}: ${deck.name}">${edit}</a>
      ${closedSet(deck) ? nothing : button(_("Copy"), copy, small)} ${button(_("Share"), () => shareDeck(deck), small)}
      ${button(_("Delete"), () => remove(deck), small)}
    </div>
  </li>`;
}

/**
 * @param {CardSet} set
 * @param {StarterDeck} deck
 */
function starterRow(set, deck) {
  const name = set.title(deck.name);
  const copy = () => createDeck(set.id, asCopy({ ...deck, name })).then(openDeck);
  return html`<li class="panel">
    ${portrait(deck.hero)}
    <div>
      <h3><bdi>${name}</bdi></h3>
      <p class="muted fine" ?hidden=${deck.name === deck.hero}>${set.title(deck.hero)}</p>
    </div>
    <div class="row wrap" data-once>
      ${button(_("Play"), () => playWith({ id: deck.id, own: false, set: set.id }), { kind: "small primary", of: name })}
      ${button(_("Copy"), copy, { kind: "small", of: name })}
    </div>
    <details><summary>${_("Cards")}</summary>${costCurve(set, deck)}${cardLines(set, deck)}</details>
  </li>`;
}

/** @param {Deck} deck */
async function remove({ id, name }) {
  const sure = await confirm({
    title: _("Delete “%(name)s”?", { name }),
    text: _("Its link stops working. Matches that were played with it stay in your history."),
    yes: _("Delete the deck"),
    no: _("Keep the deck"),
  });
  if (!sure) return;
  try {
    await session.ask(`decks/${id}/`, { method: "DELETE" });
  } catch (error) {
    if (asRefusal(error).status !== 404) throw error; // Another tab was first.
  }
  dropDrafts(id);
  await load();
  document.getElementById("decks-title")?.focus({ preventScroll: true });
  toast(_("“%(name)s” is deleted.", { name }));
}

/** @param {string} typed A code or a whole link. */
async function openShared(typed) {
  const code = typed.replace(/^.*\/d\//, "").replace(/[?#].*/, "").replace(/[^a-z0-9]/gi, "");
  try {
    await request(`decks/shared/${code || "-"}/`);
  } catch (error) {
    if (asRefusal(error).status !== 404) throw error;
    throw new Refusal(404, { message: _("The code is mistyped, or the deck was deleted.") });
  }
  await goTo(`/d/${code}`);
}

startShell();
bindSharing();
session.onUser(() => {
  isListed = false;
  load();
});
addEventListener("online", load);
document.addEventListener("visibilitychange", () => document.hidden || load());
onSubmit("shared", ({ code }) => openShared(`${code}`));
