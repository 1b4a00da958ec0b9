/** The source of a pattern for `curl` with the start of its arguments, which prose about curl seldom has. */
export const CURL_START = String.raw`curl(?:\.exe)?\s+(?:[-'"$\\^]|https?:|localhost|\d|\S{1,2000} +(?:-[-a-z]|\\))`;
