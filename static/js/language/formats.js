// The browser's own ways with a language. game/messages/language.py says what each is for.

const DATES = {
  date: { day: "numeric", month: "long", year: "numeric" },
  day: { day: "numeric", month: "long" },
  month: { month: "long", year: "numeric" },
};

export function formatsOf(code) {
  const made = new Map();
  // To make one takes far longer than to use it.
  const formatter = (kind, options) => {
    const key = kind + JSON.stringify(options);
    if (!made.has(key)) made.set(key, new Intl[kind](code, options));
    return made.get(key);
  };
  const figures = (value, digits, style) =>
    formatter("NumberFormat", {
      style,
      minimumFractionDigits: digits,
      maximumFractionDigits: digits,
    }).format(value);
  return {
    plural: (count) => formatter("PluralRules").select(count),
    number: (value, decimals) => figures(value, decimals, "decimal"),
    percent: (share, decimals) => figures(share, decimals, "percent"),
    date: (day, style) =>
      formatter("DateTimeFormat", { ...DATES[style], timeZone: "UTC" }).format(new Date(day)),
    listed: (items, style) =>
      formatter("ListFormat", { type: style === "or" ? "disjunction" : "conjunction" }).format(
        items,
      ),
  };
}
