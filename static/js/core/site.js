/** What the site's owner has set, as templates/base.html passes it on. */
const { dataset } = document.body;

export const siteName = dataset.siteName ?? "";
export const guestsMayPlay = !("noGuests" in dataset);
