// Defines <upcard-game>. This is all that a host page loads until a board is wanted.
//
// A browser that is too old to play must get far enough to say so. So the build rewrites this file
// and daily.js in the syntax of 2019, and what they import does nothing newer as it loads.

import { make } from "./dom.js";
import { OBSERVED } from "./element/attributes.js";
import { loaderFor } from "./element/loader.js";
import { speakFor } from "./language/choice.js";
import { isNewEnough, whyUnsupported } from "./loading/support.js";

// An older release that finds its own files gone asks this one for theirs: see release.js.
export { assetUrl } from "./loading/assets.js";

const EXCUSE_STYLE = `margin:0;padding:3em 1.5em;border-radius:12px;background:var(--site-shade,#0d3f2b);color:#fff;
  font:large/1.5 system-ui,sans-serif;text-align:center`;

const loaders = new WeakMap();

class UpcardGame extends HTMLElement {
  static get observedAttributes() {
    return OBSERVED;
  }

  constructor() {
    super();
    loaders.set(this, loaderFor(this));
  }

  connectedCallback() {
    loaders.get(this).connect();
  }

  disconnectedCallback() {
    loaders.get(this).disconnect();
  }

  attributeChangedCallback(_name, before, after) {
    if (before !== after) loaders.get(this).change();
  }
}

/** What the element is in a browser that is too old even to draw it. */
class UnsupportedGame extends HTMLElement {
  constructor() {
    super();
    this.attachShadow({ mode: "open" }).appendChild(make("p")).style.cssText = EXCUSE_STYLE;
  }

  async connectedCallback() {
    await speakFor(this);
    this.shadowRoot.firstChild.textContent = whyUnsupported();
    this.dataset.state = "error";
  }
}

if (!customElements.get("upcard-game")) {
  customElements.define("upcard-game", isNewEnough() ? UpcardGame : UnsupportedGame);
}
