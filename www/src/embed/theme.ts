// Tells whether the page around a widget is light or dark.

export type Theme = "light" | "dark";

/**
 * Every site switches themes in its own way, but each changes its text colour. `probe` inherits
 * that colour from `element` and has a transition on it, so the browser reports any change, whatever its cause.
 * Returns a function that stops watching.
 */
export function watchTheme(
  element: HTMLElement,
  probe: HTMLElement,
  onTheme: (theme: Theme) => void,
): () => void {
  const report = (): void => onTheme(isLight(getComputedStyle(element).color) ? "dark" : "light");
  probe.addEventListener("transitionrun", report);
  // The host may itself fade from one theme to the other.
  probe.addEventListener("transitionend", report);
  // No transition runs while the widget is hidden, so look again whenever it appears.
  const appearance = new ResizeObserver(report);
  appearance.observe(probe);
  report();
  return () => appearance.disconnect();
}

let palette: CanvasRenderingContext2D | null | undefined;

/** A canvas converts any CSS colour, such as `oklch()`, to red, green and blue. */
function isLight(color: string): boolean {
  palette ??= document.createElement("canvas").getContext("2d", { willReadFrequently: true });
  if (!palette) return false;
  palette.globalCompositeOperation = "copy";
  palette.fillStyle = color;
  palette.fillRect(0, 0, 1, 1);
  const [red = 0, green = 0, blue = 0] = palette.getImageData(0, 0, 1, 1).data;
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue > 140;
}
