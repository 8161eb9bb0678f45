// Whether this page is one of ours, opened for itself.

export const ownRelease = () => document.querySelector("meta[name=upcard-release]")?.content;

/** Null where there are none. In a sandbox, or where storage is blocked, even asking throws. */
export function serviceWorkers() {
  try {
    return navigator.serviceWorker ?? null;
  } catch {
    return null;
  }
}

/** Pages from `serve --watch` are no release. In a frame, nobody asked for the whole site. */
export const isStoredForOffline = () => Boolean(top === window && ownRelease() && serviceWorkers());
