/** The source of a pattern for `curl` with the start of its arguments, which prose about curl seldom has. */
export const CURL_START = String.raw`curl(?:\.exe)?\s+(?:[-'"$\\^]|https?:|localhost|\d|\S{1,2000} +(?:-[-a-z]|\\))`;

// A title such as "Captured with curl -v" has no URL, variable, header or next line.
export const HAS_A_TARGET = String.raw`(?=.{0,2000}?(?:\w\/|:\d|\$|:\/\/| -H| -d| --(?:header|data|json|url)| [\\^\x60]\s*$))`;

/** A command, or a request in the output of `curl -v`. */
export const CURL_IN_TEXT = new RegExp(
  String.raw`(?:^|[ \d\]])> [A-Z]{3,7} \S+ HTTP\/\d|^(?![ \t]*(?:#|\/\/|["{])).{0,400}?\b(?=${CURL_START})${HAS_A_TARGET}`,
  'im',
);
