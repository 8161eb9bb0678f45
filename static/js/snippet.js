// The embedding page: keeps the preview and the two snippets in step with the form.
import { siteRoot } from "./assets.js";

const form = document.querySelector(".options");
const preview = document.querySelector("upcard-game");
const ATTRIBUTES = ["game", "deal", "theme", "hide"];

function update() {
  const chosen = new FormData(form);
  const values = ATTRIBUTES.map((name) => [name, chosen.getAll(name).join(" ").trim()]);
  const given = values.filter(([, value]) => value);
  const sample = document.createElement("template");
  sample.innerHTML = "<upcard-game></upcard-game>";
  for (const [name, value] of values) {
    for (const element of [preview, sample.content.firstChild]) {
      if (value) element.setAttribute(name, value);
      else element.removeAttribute(name);
    }
  }
  const address = `${siteRoot}embed.html?${new URLSearchParams(given)}`.replaceAll("&", "&amp;");
  document.querySelector("#script-snippet").textContent =
    `<script type="module" src="${siteRoot}embed.js"></script>\n${sample.innerHTML}`;
  document.querySelector("#frame-snippet").textContent =
    `<iframe src="${address}" title="Solitaire" width="100%" height="640" allow="fullscreen; clipboard-write; web-share" loading="lazy"></iframe>`;
}

async function copy(button) {
  const snippet = document.getElementById(button.dataset.copies);
  getSelection().selectAllChildren(snippet);
  try {
    await navigator.clipboard.writeText(snippet.textContent);
    button.nextElementSibling.textContent = "Copied";
  } catch {
    button.nextElementSibling.textContent = "Selected: now press Ctrl+C";
  }
}

form.addEventListener("change", update);
form.addEventListener("submit", (event) => event.preventDefault());
for (const button of document.querySelectorAll("[data-copies]")) {
  button.addEventListener("click", () => copy(button));
}
update();
