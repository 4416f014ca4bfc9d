package stillpoint;

/**
 * The part of regular expressions that String.split usually sees, applied to one text.
 *
 * <p>An atom is a character, an escape such as \. or \s, a dot or a [set], and may be followed by *, + or ?. There are
 * also ^, $ and |. Anything else is refused, groups and counts included.
 */
public final class SimplePattern {
    private static final String CLASSES = "dDsSwW", CONTROLS = "tnrf";

    private final String pattern, text;
    private boolean wholeText;
    /** The last match. */
    private int start = -1, end = -1;

    public SimplePattern(String pattern, String text) {
        this.pattern = pattern;
        this.text = text;
        for (int at = 0; at < pattern.length(); ) at = next(at);
    }

    public boolean matches() {
        wholeText = true;
        return matchAny(0) >= 0;
    }

    public String[] split(int limit) {
        String[] parts = new String[4];
        int count = 0, done = 0;
        while (count != limit - 1 && find()) {
            if (end == 0) continue;
            if (count + 1 == parts.length) parts = resized(parts, 2 * parts.length);
            parts[count++] = text.substring(done, start);
            done = end;
        }
        parts[count++] = text.substring(done);
        while (limit == 0 && done > 0 && count > 0 && parts[count - 1].isEmpty()) count--;
        return resized(parts, count);
    }

    private static String[] resized(String[] parts, int length) {
        String[] copy = new String[length];
        Vm.copyElements(parts, 0, copy, 0, Math.min(length, parts.length));
        return copy;
    }

    public String replace(String replacement, int most) {
        if (replacement.indexOf('$') >= 0 || replacement.indexOf('\\') >= 0) {
            throw new UnsupportedOperationException("the replacement " + replacement + " for the pattern " + pattern);
        }
        StringBuilder result = new StringBuilder();
        int done = 0;
        for (; most > 0 && find(); most--) {
            result.append(text, done, start).append(replacement);
            done = end;
        }
        return result.append(text, done, text.length()).toString();
    }

    // Reading the pattern

    private UnsupportedOperationException refusal() {
        return new UnsupportedOperationException("Stillpoint has no regular expressions like " + pattern);
    }

    private boolean isAt(int at, String any) { return at < pattern.length() && any.indexOf(pattern.charAt(at)) >= 0; }

    /** Steps over an anchor, a bar, or an atom with its quantifier. */
    private int next(int at) {
        if (isAt(at, "^$|")) return at + 1;
        if (isAt(at, "(){*+?")) throw refusal();
        int after = afterAtom(at);
        return isAt(after, "*+?") ? after + 1 : after;
    }

    private int afterAtom(int at) {
        if (!isAt(at, "[")) return afterSingle(at);
        at += isAt(at + 1, "^") ? 2 : 1;
        do {
            if (isAt(at, "[") || pattern.startsWith("&&", at)) throw refusal();
            at = afterSingle(at);
        } while (!isAt(at, "]"));
        return at + 1;
    }

    private int afterSingle(int at) {
        boolean escaped = isAt(at, "\\");
        if (escaped) at++;
        if (at >= pattern.length() || Character.isSurrogate(pattern.charAt(at))) throw refusal();
        if (escaped && isWord(pattern.charAt(at)) && !isAt(at, CLASSES) && !isAt(at, CONTROLS)) throw refusal();
        return at + 1;
    }

    /** The character that is meant, or -1 for a class. */
    private int single(int at) {
        if (!isAt(at, "\\")) return pattern.charAt(at);
        if (isAt(at + 1, CLASSES)) return -1;
        char c = pattern.charAt(at + 1);
        return isAt(at + 1, CONTROLS) ? "\t\n\r\f".charAt(CONTROLS.indexOf(c)) : c;
    }

    // Matching

    private boolean find() {
        for (start = start == end ? end + 1 : end; start <= text.length(); start++) {
            end = matchAny(start);
            if (end >= 0) return true;
            if (start < text.length() && text.codePointAt(start) > 0xffff) start++;
        }
        return false;
    }

    /** These return where the match ends in the text, or -1. */
    private int matchAny(int from) {
        for (int at = 0; at <= pattern.length(); at++) {
            int to = match(at, from);
            if (to >= 0) return to;
            while (at < pattern.length() && !isAt(at, "|")) at = next(at);
        }
        return -1;
    }

    private int match(int at, int from) {
        if (at == pattern.length() || isAt(at, "|")) return wholeText && from < text.length() ? -1 : from;
        if (isAt(at, "^")) return from == 0 ? match(at + 1, from) : -1;
        if (isAt(at, "$")) return isLastLineEnd(from) ? match(at + 1, from) : -1;
        int after = afterAtom(at), to = from;
        boolean repeats = isAt(after, "*+");
        while (to < text.length() && (repeats || to == from) && accepts(at, text.codePointAt(to))) {
            to += Character.charCount(text.codePointAt(to));
        }
        for (int least = isAt(after, "*?") ? from : from + 1; to >= least; to--) {
            if (to > from && text.codePointAt(to - 1) > 0xffff) continue;
            int result = match(next(at), to);
            if (result >= 0) return result;
        }
        return -1;
    }

    private boolean isLastLineEnd(int at) {
        int left = text.length() - at;
        if (left == 1) return isLineEnd(text.charAt(at)) && !text.startsWith("\r\n", at - 1);
        return left == 0 || left == 2 && text.endsWith("\r\n");
    }

    private boolean accepts(int at, int c) {
        if (isAt(at, ".")) return !isLineEnd(c);
        if (!isAt(at, "[")) return acceptsSingle(at, c);
        boolean negated = isAt(at + 1, "^");
        at += negated ? 2 : 1;
        do {
            int after = afterSingle(at);
            boolean range = single(at) >= 0 && isAt(after, "-") && !isAt(after + 1, "]");
            if (range ? c >= single(at) && c <= single(after + 1) : acceptsSingle(at, c)) return !negated;
            at = range ? afterSingle(after + 1) : after;
        } while (!isAt(at, "]"));
        return negated;
    }

    private boolean acceptsSingle(int at, int c) {
        if (single(at) >= 0) return c == single(at);
        boolean member = isAt(at + 1, "dD") ? c >= '0' && c <= '9'
                : isAt(at + 1, "sS") ? c == ' ' || c >= '\t' && c <= '\r' : isWord(c);
        return member == isAt(at + 1, "dsw");
    }

    private static boolean isLineEnd(int c) { return c == '\n' || c == '\r' || c == 0x85 || (c | 1) == 0x2029; }
    private static boolean isWord(int c) { return c == '_' || c < 0x80 && Unicode.digit(c) >= 0; }
}
