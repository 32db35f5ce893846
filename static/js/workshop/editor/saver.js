/**
 * Saves a set's draft as it is changed. It holds the server's draft, and the edits made to it
 * here. Edits from two tabs merge, unless both are to the same row, rule or name.
 *
 * @import {Cells, Draft, Row, Rule} from "./draft.js"
 * @typedef {number | Rule | "name"} Key A number is a row's.
 * @typedef {Cells | string | number | null} Value Null for a row that is not there.
 * @typedef {{was: Value, now: Value, sent?: Value}} Edit
 *   `sent` is sent again until it is answered, so that it is known if it had arrived.
 */
import { asRefusal } from "../../core/api.js";
import * as session from "../../core/session.js";
import { Autosaver } from "../../decks/autosaver.js";
import { keepDraft, takeDraft } from "../../decks/drafts.js";
import { toast } from "../../ui/notices.js";
import { MOST_CARDS, RULES, byRow, cellsOf, withAnswer } from "./draft.js";

/** At three bytes a character, this and one more row still fit a request's body. */
const BATCH_CHARACTERS = 10_000;

/**
 * @param {Value | undefined} one
 * @param {Value | undefined} other
 */
const isSame = (one, other) => JSON.stringify(one) === JSON.stringify(other);

/**
 * @param {Draft} draft
 * @param {Key} key
 * @returns {Value}
 */
function valueIn(draft, key) {
  if (typeof key === "string") return key === "name" ? draft.name : draft.rules[key];
  const found = draft.rows.find(({ row }) => row === key);
  return found ? cellsOf(found) : null;
}

export class SetSaver extends Autosaver {
  /** @type {Map<Key, Edit>} */
  #edits = new Map();
  #route;
  #onMove;

  /**
   * @param {Draft} draft
   * @param {() => void} onChange
   * @param {(from: number, to: number) => void} onMove A card of this tab's has a new row.
   */
  constructor(draft, onChange, onMove) {
    super(draft.id, {
      isDue: () => this.#due().length > 0,
      send: () => this.#send(),
      unsaved: () => (this.#edits.size ? [...this.#edits] : null),
      onChange,
    });
    /** As the server last gave it. */
    this.stored = draft;
    this.#route = `drafts/${draft.id}/`;
    this.#onMove = onMove;
  }

  /** Takes up what earlier pages left unsaved, one after the other. */
  async resume() {
    while (this.isSaved) {
      const left = takeDraft(this.stored.id);
      if (!left) return;
      this.#edits = new Map(left);
      this.adopt(this.stored);
      await this.save();
    }
  }

  /** @returns {boolean} */
  get isSaved() {
    return !this.#edits.size && !this.isGone;
  }

  /** The first thing that was changed both here and elsewhere. It waits for the designer's choice. */
  get rival() {
    const key = [...this.#edits].find(([each, edit]) => this.#isDisputed(each, edit))?.[0];
    return key === undefined ? null : { key, mine: this.get(key), theirs: valueIn(this.stored, key) };
  }

  /** Two tabs may each have added the last card that fits. */
  get isOverfull() {
    return this.rows.length > Math.max(MOST_CARDS, this.stored.rows.length);
  }

  /** @returns {Row[]} As the designer sees them. */
  get rows() {
    const added = [...this.#edits].flatMap(([row, { now }]) =>
      typeof row === "number" && now ? { ...(/** @type {Cells} */ (now)), row } : [],
    );
    return [...this.stored.rows.filter(({ row }) => !this.#edits.has(row)), ...added].sort(byRow);
  }

  /** @param {number} row */
  isRemoved(row) {
    return this.#edits.get(row)?.now === null;
  }

  /** @param {Key} key */
  get(key) {
    const edit = this.#edits.get(key);
    return edit ? edit.now : valueIn(this.stored, key);
  }

  /**
   * @param {Key} key
   * @param {Value} now
   */
  set(key, now) {
    this.setAll([[key, now]]);
  }

  /** @param {(readonly [Key, Value])[]} changes */
  setAll(changes) {
    for (const [key, now] of changes) {
      const edit = this.#edits.get(key) ?? { was: valueIn(this.stored, key), now };
      edit.now = now;
      this.#edits.set(key, edit);
    }
    this.#dropSettled();
    this.changed();
  }

  /** The number for a new row. Row 1 is a spreadsheet's header. */
  nextRow() {
    const edited = [...this.#edits.keys()].filter((key) => typeof key === "number");
    return Math.max(1, ...this.stored.rows.map(({ row }) => row), ...edited) + 1;
  }

  /**
   * @param {Key} key
   * @param {"mine" | "theirs" | "both"} version Only a row can be kept twice.
   */
  settle(key, version) {
    const edit = this.#edits.get(key);
    if (!edit) return;
    if (version === "mine") edit.was = valueIn(this.stored, key);
    else if (version === "both") this.#move(Number(key), edit);
    else this.#edits.delete(key);
    this.changed();
  }

  /** Shows what was saved elsewhere. */
  async catchUp() {
    await this.save();
    try {
      this.adopt(await session.ask(this.#route));
      await this.save(); // What was waiting may be free to go.
    } catch (error) {
      if (asRefusal(error).status === 404) this.failure = asRefusal(error);
      this.tell();
    }
  }

  /** @param {Draft} draft A whole one. The edits made here stay on top of it. */
  adopt(draft) {
    if (draft.revision < this.stored.revision) return;
    this.stored = draft;
    for (const [key, edit] of [...this.#edits]) {
      const theirs = valueIn(draft, key);
      if (isSame(theirs, edit.sent) || (!isSame(theirs, edit.was) && isSame(theirs, edit.now))) {
        this.#edits.set(key, { was: theirs, now: edit.now });
      } else if (edit.was === null && theirs !== null) {
        this.#move(Number(key), edit); // Both tabs added a card.
      } else if (!isSame(theirs, edit.was)) {
        delete edit.sent;
        if (isSame(edit.now, edit.was)) this.#edits.delete(key);
      }
    }
    this.#dropSettled();
    this.tell();
  }

  /** @param {Draft} empty A new set. Its own page saves all that is shown here. */
  handOver(empty) {
    const keys = [.../** @type {Rule[]} */ (Object.keys(RULES)), ...this.rows.map(({ row }) => row)];
    if (!keepDraft(empty.id, keys.map((key) => [key, { was: valueIn(empty, key), now: this.get(key) }]))) return false;
    this.#edits.clear();
    return keepDraft(this.stored.id, null);
  }

  /**
   * @param {number} from
   * @param {Edit} edit
   */
  #move(from, { now }) {
    const to = this.nextRow();
    this.#edits.delete(from);
    if (!now) return;
    this.#edits.set(to, { was: null, now });
    this.#onMove(from, to);
  }

  /**
   * @param {Key} key
   * @param {Edit} edit
   */
  #isDisputed(key, edit) {
    return !isSame(edit.was, valueIn(this.stored, key));
  }

  #dropSettled() {
    for (const [key, edit] of this.#edits) {
      if (!("sent" in edit) && isSame(edit.now, valueIn(this.stored, key))) this.#edits.delete(key);
    }
  }

  /** @returns {[Key, Edit][]} The next request's. A new card waits while the set is full. */
  #due() {
    const edits = [...this.#edits].filter(([key, edit]) => !this.#isDisputed(key, edit));
    const unanswered = edits.filter(([, edit]) => "sent" in edit);
    if (unanswered.length) return unanswered;
    const added = edits.filter(([, { was }]) => was === null).slice(0, Math.max(0, MOST_CARDS - this.stored.rows.length));
    const batch = [];
    let size = 0;
    for (const entry of [...edits.filter(([, { was }]) => was !== null), ...added]) {
      if (size > BATCH_CHARACTERS) break;
      batch.push(entry);
      size += JSON.stringify(entry[1].now).length;
    }
    return batch;
  }

  async #send() {
    const batch = this.#due();
    for (const [, edit] of batch) if (!("sent" in edit)) edit.sent = edit.now;
    this.tell();
    const body = { ...bodyOf(batch), revision: this.stored.revision };
    try {
      const answer = await session.ask(this.#route, { method: "PATCH", body });
      if (answer.revision > this.stored.revision) this.stored = withAnswer(this.stored, answer, body.removed);
      for (const [key, edit] of batch) {
        if (this.#edits.get(key) !== edit) continue;
        // The server may have tidied the name.
        if (isSame(edit.now, edit.sent)) this.#edits.delete(key);
        else this.#edits.set(key, { was: valueIn(this.stored, key), now: edit.now });
      }
    } catch (error) {
      const { code, status, fields, message } = asRefusal(error);
      if (code === "draft_changed") {
        // Even at a lower revision, as after a restored backup, or this would go round for ever.
        this.stored = await session.ask(this.#route);
        this.adopt(this.stored);
        for (const [, edit] of batch) delete edit.sent; // It can no longer arrive.
        return;
      }
      if (status === 400 || status === 403) for (const [, edit] of batch) delete edit.sent;
      if (code !== "muted" && !fields.name) throw error;
      // A name that is refused must not hold up the cards.
      this.#edits.delete("name");
      toast(fields.name?.[0] ?? message, "bad");
    } finally {
      this.#dropSettled();
    }
  }
}

/** @param {[Key, Edit][]} batch */
function bodyOf(batch) {
  /** @type {{name?: unknown, rules: Record<string, unknown>, rows: object[], removed: number[]}} */
  const body = { rules: {}, rows: [], removed: [] };
  for (const [key, { sent }] of batch) {
    if (key === "name") body.name = sent;
    else if (typeof key === "string") body.rules[key] = sent;
    else if (sent) body.rows.push({ ...(/** @type {Cells} */ (sent)), row: key });
    else body.removed.push(key);
  }
  return body;
}
