/**
 * Asks what to do when a deck cannot be saved.
 *
 * @import {CardSet} from "../games/warbands/sets.js"
 * @import {Saver} from "./saver.js"
 */
import { _ } from "../core/i18n.js";
import { asCopy, createDeck, openDeck } from "./actions.js";
import { keepDraft } from "./drafts.js";
import { button, sizeInWords } from "./parts.js";
import { callout, failureNote, rivalQuestion } from "./save-state.js";

/**
 * @param {CardSet} set
 * @param {Saver} saver
 */
export function saveTrouble(set, saver) {
  const { rival } = saver;
  if (rival) {
    const other = { name: rival.name, size: sizeInWords(set, rival) };
    const keepBoth = async () => {
      const copy = await createDeck(set.id, asCopy(saver.contents));
      saver.settle("theirs");
      await openDeck(copy);
    };
    return rivalQuestion(
      _("This deck was changed in another tab or on another device. There it is “%(name)s”, with %(size)s.", other),
      (version) => saver.settle(version),
      keepBoth,
    );
  }
  if (saver.isGone) {
    const restore = async () => {
      const deck = await createDeck(set.id, saver.contents);
      keepDraft(saver.stored.id, null);
      await openDeck(deck);
    };
    const text = _("This deck is no longer among your decks.");
    return callout(text, button(_("Save it as a new deck"), restore, { kind: "small primary" }));
  }
  return failureNote(saver);
}
