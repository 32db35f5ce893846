/**
 * What a balance report found, in plain words.
 *
 * @typedef {{value: number, low: number, high: number}} Interval
 * @typedef {"too_strong" | "too_weak" | "even" | "unsure"} Verdict
 * @typedef {{name: string, effect: Interval | null, verdict: Verdict}} CardFinding
 * @typedef {{name: string, wins: Interval | null, verdict: Verdict}} HeroFinding
 * @typedef {{first_seat: {wins: Interval, verdict: Verdict}, turns: Interval, endless: number,
 *   heroes: HeroFinding[], early_cards: number, cards: CardFinding[]}} Findings
 * @typedef {(card: string) => unknown} CardLink
 */
import { html, nothing } from "../../vendor/lit-html/lit-html.js";
import { _, locale, ngettext } from "../core/i18n.js";
import { amount } from "../ui/words.js";

/** @param {number} share */
export const percent = (share) => share.toLocaleString(locale, { style: "percent" });

/** @type {Record<Verdict, string>} */
export const VERDICTS = {
  too_strong: _("Too strong"),
  too_weak: _("Too weak"),
  even: _("Near the average"),
  unsure: _("Not enough games to tell"),
};

/**
 * @param {Findings} findings
 * @param {boolean} isEarly
 * @param {CardLink} link
 */
export function inWords({ cards, heroes, first_seat: seat, turns, endless }, isEarly, link) {
  const endlessWords = ngettext(
    "%(count)s match did not come to an end by itself. Look for cards that heal too much, or that set each other off.",
    "%(count)s matches did not come to an end by themselves. Look for cards that heal too much, or that set each other off.",
    endless,
  );
  return html`<section class="panel stack" aria-labelledby="found">
    <h2 id="found">${isEarly ? _("Early results, which may still change") : _("What the bots found")}</h2>
    ${named(withVerdict(cards, "too_strong"), "too_strong", link)}
    ${named(withVerdict(cards, "too_weak").reverse(), "too_weak", link)}
    <p>${otherCards(cards)}</p>
    <ul class="balance-facts">
      ${heroes.length ? heroSentences(heroes).map((sentence) => html`<li>${sentence}</li>`) : nothing}
      <li>${seatSentence(seat)}</li>
      <li>${_("A typical match lasts %(turns)s turns, counting both players’.", { turns: amount(Math.round(turns.value)) })}</li>
      ${endless ? html`<li>${endlessWords}</li>` : nothing}
    </ul>
    <p class="muted fine">
      ${_("Bots are not people. They play random decks and plan little, so they undervalue cards that need each other. Play the set with friends too.")}
    </p>
  </section>`;
}

/**
 * @template {{verdict: Verdict}} T
 * @param {T[]} findings
 * @param {Verdict} wanted
 */
const withVerdict = (findings, wanted) => findings.filter(({ verdict }) => verdict === wanted);

/**
 * @param {CardFinding[]} cards
 * @param {Verdict} verdict
 * @param {CardLink} link
 */
function named(cards, verdict, link) {
  const links = cards.map(({ name }, index) => html`${index ? ", " : ""}${link(name)}`);
  return cards.length ? html`<p class="balance-named ${verdict}"><b>${VERDICTS[verdict]}:</b> ${links}</p>` : nothing;
}

/** @param {CardFinding[]} cards */
function otherCards(cards) {
  const [even, unsure] = [withVerdict(cards, "even").length, withVerdict(cards, "unsure").length];
  const sentences = [
    even + unsure === cards.length && _("No card stands out as too strong or too weak."),
    even && ngettext("%(count)s card is near the average.", "%(count)s cards are near the average.", even),
    unsure && ngettext("For %(count)s card, there are not enough games to tell.", "For %(count)s cards, there are not enough games to tell.", unsure),
    withVerdict(cards, "too_strong").length && _("A very strong card can hide others, so measure again after you change it."),
  ];
  return sentences.filter(Boolean).join(" ");
}

/** @param {HeroFinding[]} heroes */
function heroSentences(heroes) {
  const uneven = heroes.flatMap(({ name, wins, verdict }) => {
    const values = { name, share: percent(wins?.value ?? 0) };
    if (verdict === "too_strong") return _("The hero %(name)s is too strong, and wins %(share)s of its matches.", values);
    return verdict === "too_weak" ? _("The hero %(name)s is too weak, and wins %(share)s of its matches.", values) : [];
  });
  if (uneven.length) return uneven;
  if (withVerdict(heroes, "unsure").length) return [_("There are not enough games to tell whether the heroes are evenly matched.")];
  return [_("The heroes are evenly matched.")];
}

/** @param {Findings["first_seat"]} seat */
function seatSentence({ wins, verdict }) {
  const judgement = {
    too_strong: _("That is too often."),
    too_weak: _("That is too seldom."),
    even: _("That is fair."),
    unsure: _("There are not enough games to tell whether that is fair."),
  };
  return `${_("The player who goes first wins %(share)s of the matches.", { share: percent(wins.value) })} ${judgement[verdict]}`;
}
