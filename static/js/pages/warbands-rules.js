/** Illustrates Warbands' rules. Examples are chosen by what they show, never by name. */
import { asRefusal } from "../core/api.js";
import { cardButton, cardsByHero } from "../games/warbands/card-list.js";
import { explainMark } from "../games/warbands/card-viewer.js";
import { drawCard, drawHero } from "../games/warbands/card.js";
import { MARKS } from "../games/warbands/keywords.js";
import { loadSet } from "../games/warbands/sets.js";
import { byId, el, fill, icon } from "../ui/dom.js";
import { startShell } from "../ui/shell.js";

/**
 * @typedef {import("../games/warbands/sets.js").CardSet} CardSet
 * @typedef {import("../games/warbands/sets.js").Card} Card
 * @typedef {import("../games/warbands/sets.js").Now} Now
 */

/** @param {Card} card */
const asPrinted = ({ attack, life, keywords }) => ({
  attack: attack ?? 0,
  life: life ?? 0,
  full_life: life ?? 0,
  keywords,
});

/**
 * @param {CardSet} set
 * @param {Card[]} creatures
 */
function showFights(set, creatures) {
  const plain = creatures.filter((card) => card.attack && !card.keywords.length);
  for (const attacker of plain.filter((card) => card.cost > 2)) {
    const { attack, life } = asPrinted(attacker);
    const victim = plain.find((card) => Number(card.life) <= attack && Number(card.attack) < life);
    if (!victim) continue;
    const wounded = { ...asPrinted(attacker), life: life - Number(victim.attack) };
    const button = () => cardButton(set, attacker, "field");
    const after = cardButton(set, attacker, "field", wounded);
    fill(byId("fight"), button(), icon("sword"), cardButton(set, victim, "field"), "→", after);
    const heroLife = `${set.rules.life} → ${set.rules.life - attack}`;
    fill(byId("raid"), button(), icon("sword"), drawHero(set, set.heroes[0]), heroLife);
    return;
  }
}

/**
 * @param {CardSet} set
 * @param {Card[]} creatures
 */
function showTerms(set, creatures) {
  const figures = Object.keys(MARKS).map((mark) => {
    const having = creatures.find((card) => card.keywords.includes(mark));
    const card = having ?? creatures[0];
    const now = having ? undefined : { ...asPrinted(card), [mark]: true };
    const caption = el("figcaption", {}, el("ul", { class: "wb-keywords" }, explainMark(mark)));
    return el("figure", { class: "wb-term" }, cardButton(set, card, "field", now), caption);
  });
  fill(byId("keywords"), ...figures);
  for (const figure of byId("triggers").children) {
    const trigger = figure.querySelector("b")?.textContent ?? "";
    const example = creatures.find((card) => card.text.includes(trigger));
    figure.prepend(cardButton(set, example, "hand") ?? "");
  }
}

/** @param {CardSet} set */
function illustrate(set) {
  const creatures = set.cards.filter((card) => card.type === "creature");
  const dearest = [...creatures].sort((a, b) => b.cost - a.cost).slice(0, 3);
  fill(byId("fan"), ...dearest.map((card) => drawCard(set, card, { size: "hand" })));
  for (const type of ["creature", "spell", "skill"]) {
    const example = set.cards.find((card) => card.type === type);
    fill(byId(type), cardButton(set, example, "full"));
  }
  showFights(set, creatures);
  showTerms(set, creatures);
  fill(byId("card-list"), ...cardsByHero(set));
  // The examples have pushed the list down since the browser went to it.
  if (location.hash === "#cards") byId("cards").scrollIntoView();
}

async function load() {
  byId("cards-problem").hidden = true;
  try {
    illustrate(await loadSet("core"));
  } catch (error) {
    byId("cards-problem-text").textContent = asRefusal(error).message;
    byId("cards-problem").hidden = false;
  }
}

startShell();
byId("cards-retry").addEventListener("click", load);
load();
