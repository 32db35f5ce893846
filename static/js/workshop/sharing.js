/**
 * What an author can do with a whole set. Its page loads css/workshop/sharing.css.
 *
 * @import {OwnSet} from "./own-sets.js"
 */
import { html, nothing, render } from "../../vendor/lit-html/lit-html.js";
import { asRefusal } from "../core/api.js";
import { _ } from "../core/i18n.js";
import * as session from "../core/session.js";
import { button } from "../decks/parts.js";
import { goTo } from "../room/leaving.js";
import { copyAndTell } from "../ui/clipboard.js";
import { el } from "../ui/dom.js";
import { deleteSet, ownSets, playsInWords, takenDownNotice } from "./own-sets.js";

/**
 * Call its `refresh` after the set has been published or renamed.
 * @param {object} options
 * @param {string} options.setId
 * @param {() => Promise<boolean>} [options.before] Publishes the draft. False calls sharing off.
 */
export function sharingPanel({ setId, before = async () => true }) {
  const panel = el("div", { class: "sharing stack" });
  const link = `${location.origin}/sets/${setId}/`;
  let loads = 0;
  /** @type {OwnSet | undefined} */
  let set;
  let trouble = "";

  async function refresh() {
    const mine = ++loads;
    try {
      const all = await ownSets();
      if (mine !== loads) return;
      set = all.find(({ id }) => id === setId);
      trouble = set ? "" : _("You have no such set. It may have been deleted.");
    } catch (error) {
      if (mine !== loads) return;
      trouble = asRefusal(error).message;
    }
    draw();
  }

  async function copyLink() {
    if (!(await before())) return;
    await copyAndTell(link, _("The link is copied. Send it to your friends."));
    await refresh();
  }

  /** @param {boolean} listed */
  async function list(listed) {
    if (listed && !(await before())) return;
    try {
      set = await session.ask(`sets/${setId}/`, { method: "PATCH", body: { listed } });
    } catch (error) {
      refresh(); // It may have been taken down, or only the answer was lost.
      throw error;
    }
    loads++;
    trouble = "";
    draw();
  }

  /** @param {OwnSet} shown */
  async function remove(shown) {
    if (await deleteSet(shown)) await goTo("/workshop/");
  }

  /** @param {OwnSet} shown */
  function ways({ version, listed, plays }) {
    const field = html`<input readonly aria-label=${_("The set’s link")} .value=${link} />`;
    const where = listed
      ? `${_("It is in the gallery, where everybody can find it.")} ${playsInWords(plays)}.`
      : _("Only people who have its link can find it.");
    const change = listed ? _("Take it out of the gallery") : _("Put it in the gallery");
    const copy = button(_("Copy the link"), copyLink);
    return html`<div class="field row">${version ? field : nothing}${copy}</div>
      <p role="status">${where}</p>
      ${button(change, () => list(!listed))}`;
  }

  /** @param {OwnSet} shown */
  function controls(shown) {
    const notice = html`<p class="callout">${takenDownNotice()}</p>`;
    const removal = button(_("Delete the set"), () => remove(shown), { kind: "danger" });
    return [shown.state === "active" ? ways(shown) : notice, removal];
  }

  function draw() {
    const retry = button(_("Try again"), refresh);
    const failure = html`<p class="error" role="alert">${trouble}</p>${retry}`;
    render([set ? controls(set) : nothing, trouble ? failure : nothing], panel);
  }

  document.addEventListener("visibilitychange", () => document.hidden || (panel.isConnected && refresh()));
  session.whenKnown().then(refresh);
  return Object.assign(panel, { refresh });
}
