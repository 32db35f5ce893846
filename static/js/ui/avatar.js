/** @param {string} avatar */
export const avatarUrl = (avatar) =>
  new URL(`../../img/avatars/${encodeURIComponent(avatar)}.svg`, import.meta.url).href;
