/**
 * Says whether a deck is saved, and asks what to do when it cannot be.
 *
 * @import {CardSet} from "../games/warbands/sets.js"
 * @import {Saver} from "./saver.js"
 */
import { html, nothing } from "../../vendor/lit-html/lit-html.js";
import { _ } from "../core/i18n.js";
import { asCopy, createDeck, openDeck } from "./actions.js";
import { keepDraft } from "./drafts.js";
import { button, sizeInWords } from "./parts.js";
import { isPassing } from "./saver.js";

/** @param {Saver} saver */
export function saveState({ isSaved, rival, failure }) {
  if (isSaved) return html`<span id="save-state" class="gain">${_("Saved")}</span>`;
  if (rival || failure) return html`<span id="save-state" class="drop">${_("Not saved")}</span>`;
  return html`<span id="save-state" class="muted">${_("Saving…")}</span>`;
}

/**
 * @param {CardSet} set
 * @param {Saver} saver
 */
export function saveTrouble(set, saver) {
  const { rival, failure } = saver;
  if (rival) {
    const other = { name: rival.name, size: sizeInWords(set, rival) };
    const keepBoth = async () => {
      const copy = await createDeck(set.id, asCopy(saver.contents));
      saver.settle("theirs");
      await openDeck(copy);
    };
    return callout(
      _("This deck was changed in another tab or on another device. There it is “%(name)s”, with %(size)s.", other),
      button(_("Keep both"), keepBoth, { kind: "small primary" }),
      button(_("Keep this one"), () => saver.settle("mine"), { kind: "small" }),
      button(_("Use the other"), () => saver.settle("theirs"), { kind: "small" }),
    );
  }
  if (!failure) return nothing;
  if (saver.isGone) {
    const restore = async () => {
      const deck = await createDeck(set.id, saver.contents);
      keepDraft(saver.stored.id, null);
      await openDeck(deck);
    };
    const text = _("This deck is no longer among your decks.");
    return callout(text, button(_("Save it as a new deck"), restore, { kind: "small primary" }));
  }
  if (!isPassing(failure.status)) return callout([failure.message, ...Object.values(failure.fields).flat()].join(" "));
  return callout(
    saver.isKept
      ? _("Your changes are kept in this browser, and are saved as soon as the server answers.")
      : _("Keep this page open. Your changes are saved as soon as the server answers."),
  );
}

/**
 * @param {string} text
 * @param {unknown[]} buttons
 */
const callout = (text, ...buttons) =>
  html`<div class="callout row wrap fine"><p>${text}</p>${buttons}</div>`;
