export type Theme = "system" | "light" | "dark";

const YEAR_IN_SECONDS = 365 * 24 * 60 * 60;

export function currentTheme(): Theme {
  const { theme } = document.documentElement.dataset;
  return theme === "light" || theme === "dark" ? theme : "system";
}

/** Kept in a cookie, so that the server sends each page already in the right colours. */
export function applyTheme(theme: Theme) {
  document.documentElement.dataset.theme = theme;
  // biome-ignore lint/suspicious/noDocumentCookie: the Cookie Store API is missing over plain http.
  document.cookie = `morelike_theme=${theme}; path=/; max-age=${YEAR_IN_SECONDS}; samesite=lax`;
}
