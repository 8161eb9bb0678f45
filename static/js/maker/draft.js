// Keeps the work for a reload, or for coming back to the page. Each tab has its own.

const KEY = "upcard:maker";

export function keepDraft(work) {
  try {
    sessionStorage.setItem(KEY, JSON.stringify({ v: 1, ...work }));
  } catch {
    // Storage is blocked or full, and the page works without it.
  }
}

/** Gives `takeUp` the work that was kept, and says whether there was any that it could use. */
export function restoreDraft(takeUp) {
  try {
    const draft = JSON.parse(sessionStorage.getItem(KEY));
    if (draft?.v === 1) takeUp(draft);
    return draft?.v === 1;
  } catch {
    return false;
  }
}
