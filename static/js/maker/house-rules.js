// The maker's house rules: a list for each option of the game, and the attribute that they spell.

export class HouseRules {
  #text;
  #groups;

  constructor(form) {
    this.#text = form.elements.rules;
    this.#groups = [...form.querySelectorAll("[data-rules-of]")];
    // This comes before the form's own listener, which reads the text.
    for (const group of this.#groups) group.addEventListener("input", () => this.#spell(group));
    form.elements.game.addEventListener("input", () => (this.#text.value = ""));
  }

  show(gameId) {
    const rules = this.#text.value.toLowerCase().split(/[\s,]+/);
    for (const group of this.#groups) {
      group.hidden = group.dataset.rulesOf !== gameId;
      for (const list of group.hidden ? [] : group.querySelectorAll("select")) {
        list.value = [...list.options].find(({ value }) => rules.includes(value))?.value ?? "";
      }
    }
    if (this.#text.value) this.#text.closest("details").open = true;
  }

  #spell(group) {
    const chosen = [...group.querySelectorAll("select")].map(({ value }) => value);
    this.#text.value = chosen.filter(Boolean).join(" ");
  }
}
