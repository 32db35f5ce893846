/**
 * Loads one game's board, with its styles, when the page learns which game it shows.
 *
 * @import {BoardModule} from "./catalog.js"
 */
import { backoff, sleep } from "../core/backoff.js";
import { byId } from "../ui/dom.js";
import { gameNamed } from "./catalog.js";

const RELOAD_AFTER_MS = 3000;

/** @type {Map<string, Promise<BoardModule>>} */
const asked = new Map();
/** @type {Map<string, BoardModule>} */
const loaded = new Map();

/**
 * A browser remembers a failed `import()` until the page is left, so the files go to its cache first.
 * @param {HTMLLinkElement} link
 * @returns {Promise<void>}
 */
async function fetchPatiently(link, failures = 0) {
  try {
    const response = await fetch(link.href);
    await response.blob();
    if (response.status < 500) return;
  } catch {
    // The page already says that it is offline.
  }
  await sleep(backoff(failures));
  return fetchPatiently(link, failures + 1);
}

/** @param {HTMLLinkElement} link */
const addStyles = (link) =>
  new Promise((resolve, reject) => {
    link.addEventListener("load", resolve);
    link.addEventListener("error", reject);
    document.head.append(link);
  });

/** @param {string} board */
async function load(board) {
  const { content, dataset } = byId(`${board}-files`, HTMLTemplateElement);
  const links = [...document.importNode(content, true).querySelectorAll("link")];
  await Promise.all(links.map((link) => fetchPatiently(link)));
  try {
    const styles = links.filter(({ rel }) => rel === "stylesheet").map(addStyles);
    const { script } = dataset;
    const importing = script
      ? import("./plug_in/board.js").then(({ importPlugIn }) => importPlugIn(script))
      : import(`./${board}/board.js`);
    // A plug-in's styles may fail on every visit, as with an @import from another site.
    const [module] = await Promise.all([importing, ...(script ? [Promise.allSettled(styles)] : styles)]);
    loaded.set(board, module);
    return module;
  } catch (error) {
    // The site has been upgraded since this page came, and its files have other addresses.
    await sleep(RELOAD_AFTER_MS);
    location.reload();
    throw error;
  }
}

/**
 * Keeps trying until the board is there.
 * @param {string} game
 * @returns {Promise<BoardModule>}
 */
export function loadBoard(game) {
  const { board } = gameNamed(game);
  const loading = asked.get(board) ?? load(board);
  asked.set(board, loading);
  return loading;
}

/** @param {string} game */
export const loadedBoard = (game) => loaded.get(gameNamed(game).board);
