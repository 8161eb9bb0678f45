// Reads what Python has stored about the player. docs/storage.md has the format.

const PREFIX = "upcard:";

export function stored(name) {
  try {
    const entry = JSON.parse(localStorage.getItem(PREFIX + name));
    return entry?.v === 1 ? entry : {};
  } catch {
    return {};
  }
}

export function storedNames(start) {
  try {
    const keys = Object.keys(localStorage).filter((key) => key.startsWith(PREFIX + start));
    return keys.map((key) => key.slice(PREFIX.length));
  } catch {
    return [];
  }
}
