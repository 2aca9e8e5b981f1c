// The hues are Okabe and Ito's, which stay apart under the common kinds of colour blindness. All are of middle
// lightness, so that one set serves on light and on dark paper.
const negative = "#d55e00";
const neutral = "#a3a9b1";
const positive = "#1f7fc4";
const unordered = [positive, "#e69f00", "#009e73", "#cc79a7", "#7cc4ef", negative, "#e3d534"];

const channels = (colour: string): number[] => [1, 3, 5].map((at) => Number.parseInt(colour.slice(at, at + 2), 16));

/** The colour `amount` of the way from one "#rrggbb" to another. */
export function mix(from: string, to: string, amount: number): string {
  const target = channels(to);
  const mixed = channels(from).map((value, index) => Math.round(value + amount * (target[index] - value)));
  return `#${mixed.map((value) => value.toString(16).padStart(2, "0")).join("")}`;
}

/** Black or white, whichever has more contrast on a colour, by WCAG's relative luminance. */
export function inkOn(colour: string): string {
  const [red, green, blue] = channels(colour).map((value) => ((value / 255 + 0.055) / 1.055) ** 2.4);
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue > 0.179 ? "#000000" : "#ffffff";
}

/** A label's colour: by its position from -1 to 1 if the labels have an order, and else by its rank, or grey. */
export function labelColour(position: number | undefined, rank: number): string {
  if (position === undefined) return unordered[rank] ?? neutral;
  if (position === 0) return neutral;
  return mix("#ffffff", position < 0 ? negative : positive, 0.15 + 0.85 * Math.abs(position));
}
