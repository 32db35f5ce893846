/**
 * What asks for the page after this one, or null after the last. It is only the query: behind a
 * proxy, the server may not know its own address.
 * @param {{next: string | null}} page
 */
export const nextQuery = ({ next }) => next && new URL(next, location.href).search;
