/** The replay or review that a retry came from. */
import { recall, remember } from "../core/remembered.js";

const KEY = "retry-origin";

/** On the replay's page, whose address says whether the review is open and whose cards are shown. */
export const rememberOrigin = () => remember(KEY, location.pathname + location.search);

/** @param {{match: string, ply: number}} retry */
export function originOf({ match, ply }) {
  const [page, known] = [`/m/${match}`, recall(KEY)];
  const url = new URL(known?.startsWith(page) ? known : page, location.href);
  url.searchParams.set("ply", `${ply}`);
  return url;
}
