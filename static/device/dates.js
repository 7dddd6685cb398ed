// Dates in the page's language, as the player's region writes them.

/** @type {Record<string, Intl.DateTimeFormatOptions>} */
const STYLES = {
  day: { dateStyle: "long" },
  month: { month: "long", year: "numeric" },
  weekday: { weekday: "short" },
};
/** @type {Record<string, Intl.DateTimeFormat>} */
const formats = {};

/** The region is that of the browser's own form of the language, or else of its first language. */
function locale() {
  const { language } = new Intl.Locale(document.documentElement.lang);
  const kindred = navigator.languages.find((tag) => tag.toLowerCase().split("-")[0] === language);
  try {
    const { region } = new Intl.Locale(kindred ?? navigator.language).maximize();
    return new Intl.Locale(language, { region });
  } catch {
    return new Intl.Locale(language); // A browser can give a tag that is none: "en-US@posix".
  }
}

/**
 * @param {string} day
 * @param {string} style
 */
export function dateName(day, style) {
  const key = `${document.documentElement.lang} ${style}`;
  const options = { ...STYLES[style], calendar: "gregory", timeZone: "UTC" };
  formats[key] ??= new Intl.DateTimeFormat(`${locale()}`, options);
  return formats[key].format(new Date(day));
}

export function firstWeekday() {
  /** @type {Intl.Locale & {getWeekInfo?: () => {firstDay: number}, weekInfo?: {firstDay: number}}} */
  const here = locale();
  return (here.getWeekInfo?.() ?? here.weekInfo)?.firstDay;
}
