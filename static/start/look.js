// Runs in the head, so that the first paint has the player's colours. Python sets them after that.

const root = document.documentElement;
const night = matchMedia("(prefers-color-scheme: dark)");

function follow() {
  const { theme } = root.dataset;
  root.toggleAttribute("data-dark", theme === "dark" || (theme !== "light" && night.matches));
  const colour = getComputedStyle(root).backgroundColor;
  document.querySelector("[name=theme-color]")?.setAttribute("content", colour);
}

try {
  const { theme, felt } = JSON.parse(localStorage["tripeaks.v4.settings"]);
  if (theme && felt) Object.assign(root.dataset, { theme, felt });
} catch {
  // Nothing is stored, or nothing that can be read.
}
follow();
night.addEventListener("change", follow);
new MutationObserver(follow).observe(root, { attributeFilter: ["data-theme", "data-felt"] });
