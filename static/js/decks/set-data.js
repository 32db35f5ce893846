/**
 * Fetches each version of a set once for the whole page. It draws nothing, so a page that only
 * lists names loads no pictures.
 *
 * @import {SetData} from "../games/warbands/sets.js"
 */
import { request } from "../core/api.js";

/** @type {Map<string, Promise<SetData>>} */
const sets = new Map();

/**
 * @param {string} id
 * @param {number} [version]
 */
function routeOf(id, version) {
  const query = new URLSearchParams(version ? { version: `${version}` } : {});
  query.set("language", document.documentElement.lang);
  return `sets/${encodeURIComponent(id)}/?${query}`;
}

/**
 * @param {string} id
 * @param {number} [version] The latest, if left out.
 * @returns {Promise<SetData>}
 */
export function fetchSet(id, version) {
  const route = routeOf(id, version);
  const known = sets.get(route);
  if (known) return known;
  const loading = request(route);
  sets.set(route, loading);
  // What a lobby fetched as the latest is what its match then asks for by number.
  loading.then(
    (set) => sets.set(routeOf(id, set.version), loading),
    () => sets.delete(route),
  );
  return loading;
}
