// Values as a learner would type them, cut short.

export function preview(value: unknown, depth = 0): string {
  if (typeof value === "number") return String(Number(value.toPrecision(5)));
  if (typeof value === "string") return JSON.stringify(value.slice(0, 200));
  if (typeof value === "function") return "function";
  if (typeof value !== "object" || value === null) return String(value);
  if (depth > 2) return "…";
  if (isList(value)) {
    const isFlat = typeof value[0] !== "object";
    const shown = isFlat ? 16 : value.length <= 4 ? 4 : 1;
    const items = Array.from({ length: Math.min(value.length, shown) }, (_, i) =>
      preview(value[i], depth + 1),
    );
    return `[${[...items, ...(value.length > shown ? ["…"] : [])].join(", ")}]`;
  }
  const members = Object.entries(value).slice(0, 8);
  return `{${members.map(([key, member]) => `${key}: ${preview(member, depth + 1)}`).join(", ")}}`;
}

export function isList(value: unknown): value is ArrayLike<unknown> {
  return Array.isArray(value) || ArrayBuffer.isView(value);
}
