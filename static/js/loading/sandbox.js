// A sandboxed frame may be unable to download a file or open a link, and is not told if it fails.

/** A frame cannot read its own sandbox's flags, so it offers neither. */
export function isSandboxed() {
  if (top === window) return false;
  if (window.origin === "null") return true;
  try {
    document.domain = "upcard.invalid"; // Always refused, but a sandbox gives its own reason.
  } catch (refusal) {
    return /sandbox/i.test(refusal.message);
  }
  return false;
}
