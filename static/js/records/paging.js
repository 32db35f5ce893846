/**
 * What asks for the page after this one, or null after the last. It is only the query: behind a
 * proxy, the server may not know its own address.
 * @param {{next: string | null}} page
 */
export const nextQuery = ({ next }) => next && new URL(next, location.href).search;

/**
 * The same query, for this many rows or as many as the server gives at once.
 * @param {string} query
 * @param {number} size
 */
export function sized(query, size) {
  const parts = new URLSearchParams(query);
  parts.set("page_size", `${size}`);
  return `?${parts}`;
}
