// Whether this page is one of ours, opened for itself.

export const ownRelease = () => document.querySelector("meta[name=upcard-release]")?.content;

/** Pages from `serve --watch` are no release. In a frame, nobody asked for the whole site. */
export const isStoredForOffline = () =>
  Boolean(navigator.serviceWorker && ownRelease() && top === window);
