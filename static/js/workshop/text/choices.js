/**
 * Asks the server what may come next in a card's text.
 *
 * @typedef {object} Context
 * @property {string} type The card's.
 * @property {string[]} names The set's creatures and tokens.
 * @property {string[]} tags The set's.
 *
 * @typedef {{label: string, value: string, least: number | null, most: number | null}} Blank
 *
 * @typedef {object} Choice
 * @property {string} kept The text before its words.
 * @property {string} words
 * @property {string} label
 * @property {string} question
 * @property {string} template
 * @property {Blank[]} blanks
 */
import { ask } from "../../core/session.js";
import { KEYWORDS } from "../../games/warbands/keywords.js";

const MOST_TAGS = 500;

/**
 * @param {string} text
 * @param {Context} context
 * @param {{typing: boolean}} options
 * @returns {Promise<{whole: boolean, choices: Choice[]}>}
 */
export async function whatNext(text, { type, names, tags }, { typing }) {
  const body = { text, type, names, tags: tags.slice(0, MOST_TAGS), typing };
  /** @type {{whole: boolean, choices: (Choice & {keep: number})[]}} */
  const { whole, choices } = await ask("cards/complete/", { body });
  const characters = [...text];
  return { whole, choices: choices.map((choice) => ({ ...choice, kept: characters.slice(0, choice.keep).join("") })) };
}

/**
 * The rule of a choice that is a keyword.
 * @param {Choice} choice
 */
export const ruleOf = ({ label }) => Object.values(KEYWORDS).find(({ name }) => name === label)?.text;
