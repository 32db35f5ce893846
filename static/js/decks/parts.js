/**
 * The pieces that the deck pages share.
 *
 * @import {CardSet} from "../games/warbands/sets.js"
 * @import {Contents, Problem} from "./choice.js"
 */
import { repeat } from "../../vendor/lit-html/directives/repeat.js";
import { html, nothing } from "../../vendor/lit-html/lit-html.js";
import { _ } from "../core/i18n.js";
import { showCard } from "../games/warbands/card-viewer.js";
import { press } from "../ui/forms.js";
import { DEFAULT_SET } from "./choice.js";
import { COSTS, costColumn, costLabel, linesOf, sizeOf } from "./contents.js";

/**
 * A button that waits for its action, and shows a refusal.
 * @param {unknown} text
 * @param {() => unknown} action
 * @param {{kind?: string, of?: string}} [options] `of` names the deck, where a page has several.
 */
export function button(text, action, { kind = "", of } = {}) {
  /** @param {{currentTarget: HTMLElement}} click */
  const run = ({ currentTarget }) => press(currentTarget, async () => action());
  const label = of ? `${text}: ${of}` : nothing;
  return html`<button class="button ${kind}" type="button" aria-label=${label} @click=${run}>${text}</button>`;
}

/** @param {string} hero */
export const portrait = (hero) =>
  html`<span class="portrait" data-hero=${hero.toLowerCase()} aria-hidden="true"></span>`;

/**
 * @param {CardSet} set
 * @param {Contents} deck
 */
export const sizeInWords = (set, deck) =>
  _("%(count)s of %(size)s cards", { count: sizeOf(deck), size: set.rules.deck_size });

/**
 * @param {CardSet} set
 * @param {Contents} deck
 */
export function costCurve(set, deck) {
  const counts = COSTS.map(() => 0);
  for (const { card, count, lost } of linesOf(set, deck)) if (!lost) counts[costColumn(card)] += count;
  const tallest = Math.max(4, ...counts);
  const words = counts.map((count, cost) => _("cost %(cost)s: %(count)s", { cost: costLabel(cost), count }));
  const label = `${_("Cost curve")}: ${words.join(", ")}`;
  // A style attribute would break the site's content security policy; the property does not.
  const columns = counts.map(
    (count, cost) =>
      html`<span><b>${count || ""}</b><i .style=${`--share: ${count / tallest}`}></i>${costLabel(cost)}</span>`,
  );
  return html`<div class="curve" role="img" aria-label=${label}>${columns}</div>`;
}

/**
 * @param {CardSet} set
 * @param {Contents} deck
 * @param {(name: string) => unknown} [controls] In place of a card's count.
 */
export function cardLines(set, deck, controls) {
  /** @param {ReturnType<typeof linesOf>[number]} line */
  function draw({ card, count, lost, fault }) {
    const face = html`<b class="line-cost">${lost ? "?" : card.cost}</b>
      <span><bdi>${set.title(card.name)}</bdi> <small class="drop">${fault}</small></span>`;
    const name = lost
      ? html`<span class="line-name">${face}</span>`
      : html`<button class="line-name" type="button" @click=${() => showCard(set, card)}>${face}</button>`;
    return html`<li>${name}${controls?.(card.name) ?? html`<b class="line-count">×${count}</b>`}</li>`;
  }
  return html`<ul class="card-lines">${repeat(linesOf(set, deck), ({ card }) => card.name, draw)}</ul>`;
}

/**
 * The problem, if the deck's set can no longer be played.
 * @param {{problems: Problem[]}} deck
 */
export const closedSet = ({ problems }) => problems.find(({ code }) => ["set_gone", "workshop_off"].includes(code));

/**
 * Names a player's set. The core set goes without saying.
 * @param {CardSet} set
 */
export const setLink = ({ id, name }) =>
  id === DEFAULT_SET ? nothing : html`<a class="deck-set" href="/sets/${id}/"><bdi>${name}</bdi></a>`;

/** @param {string[]} messages */
export const faultList = (messages) =>
  messages.length
    ? html`<ul class="faults">${messages.map((message) => html`<li>${message}</li>`)}</ul>`
    : html`<p class="gain fine">${_("Ready to play")}</p>`;

/** @param {{problems: Problem[]}} deck */
export const verdict = ({ problems }) => faultList(problems.map(({ message }) => message));

/**
 * In place of a page that could not be loaded.
 * @param {string} title
 * @param {string} text
 * @param {() => unknown} [retry]
 */
export const obstacle = (title, text, retry) =>
  html`<section class="panel narrow stack centred">
    <h1>${title}</h1>
    <p role="alert">${text}</p>
    ${retry ? button(_("Try again"), retry, { kind: "primary" }) : nothing}
    <a class="button" href="/decks/">${_("Your decks")}</a>
  </section>`;
