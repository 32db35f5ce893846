/** Stands in for a page that could not be reached, and opens it once it can be. */
const RETRY_MS = 2000;

async function tryAgain() {
  const answer = await fetch(location.href, { method: "HEAD" }).catch(() => null);
  if (answer && answer.status < 500) location.reload();
  else setTimeout(tryAgain, RETRY_MS);
}

// At its own address it stands in for nothing, and would reload for ever.
if (location.pathname !== "/offline/") tryAgain();
