// Small things that several scripts need of the DOM.

/** The keys that press a button. */
export const PRESSING_KEYS = [" ", "Enter"];

export function make(tag, properties, ...children) {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children);
  return element;
}
