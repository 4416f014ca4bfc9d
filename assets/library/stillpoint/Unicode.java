package stillpoint;

/**
 * Properties of characters, by rule rather than from tables that would fill the heap.
 *
 * <p>The rules cover European Latin, basic Greek and Cyrillic, Chinese, Japanese, Korean, and common punctuation,
 * symbols and emoji. For any other character we throw rather than guess.
 */
public final class Unicode {
    private Unicode() {}

    private static boolean in(int c, int first, int last) { return c >= first && c <= last; }

    private static void require(int c) {
        if (c < 0x180 || isCasedLetter(c) || isCaselessLetter(c) || isSymbol(c) || in(c, 0xff01, 0xff65)) return;
        throw new UnsupportedOperationException("the Unicode properties of U+" + Digits.unsigned(c, 16));
    }

    private static boolean isCasedLetter(int c) {
        if (c < 0x80) return in(c | 0x20, 'a', 'z');
        return c == 0xb5 || in(c, 0xc0, 0x17f) && c != 0xd7 && c != 0xf7 || in(c, 0x391, 0x3a9) && c != 0x3a2
                || in(c, 0x3b1, 0x3c9) || in(c, 0x400, 0x45f) || in(c, 0xff21, 0xff3a) || in(c, 0xff41, 0xff5a);
    }

    private static boolean isCaselessLetter(int c) {
        return in(c, 0x3005, 0x3006) || in(c, 0x3041, 0x3096) || in(c, 0x30a1, 0x30fa) || in(c, 0x30fc, 0x30ff)
                || in(c, 0x3400, 0x4dbf) || in(c, 0x4e00, 0x9fff) || in(c, 0xac00, 0xd7a3) || in(c, 0x20000, 0x2a6df);
    }

    private static boolean isSymbol(int c) {
        return in(c, 0x2000, 0x206f) || in(c, 0x20a0, 0x20cf) || in(c, 0x2190, 0x24b5) || in(c, 0x2500, 0x2bff)
                || in(c, 0x3000, 0x3020) || c == 0x30fb || in(c, 0xd800, 0xf8ff) || in(c, 0xfe00, 0xfe0f)
                || in(c, 0xffe0, 0xffff) || in(c, 0x1f300, 0x1faff) || c > 0x10ffff;
    }

    public static boolean isLetter(int c) {
        require(c);
        return isCasedLetter(c) || isCaselessLetter(c) || c == 0xaa || c == 0xba;
    }

    public static boolean isDigit(int c) {
        require(c);
        return in(c, '0', '9') || in(c, 0xff10, 0xff19);
    }

    public static boolean isUpper(int c) { return toLower(c) != c; }
    public static boolean isLower(int c) { return !isUpper(c) && (isCasedLetter(c) || c == 0xaa || c == 0xba); }

    /** The value of an ASCII or full-width digit or letter in radix 36, or -1. */
    public static int digit(int c) {
        if (in(c, 0xff01, 0xff5e)) c -= 0xfee0;
        return in(c, '0', '9') ? c - '0' : in(c | 0x20, 'a', 'z') ? (c | 0x20) - 'a' + 10 : -1;
    }

    public static boolean isSpace(int c) {
        return c == ' ' || c == 0xa0 || c == 0x1680 || in(c, 0x2000, 0x200a) || in(c, 0x2028, 0x2029) || c == 0x202f
                || c == 0x205f || c == 0x3000;
    }

    public static boolean isWhitespace(int c) {
        return in(c, '\t', '\r') || in(c, 0x1c, 0x1f) || isSpace(c) && c != 0xa0 && c != 0x2007 && c != 0x202f;
    }

    /** In Latin Extended-A, most capitals are followed by their small letter. */
    private static boolean startsPair(int c) {
        if (c % 2 == 0) return in(c, 0x100, 0x136) && c != 0x130 || in(c, 0x14a, 0x176);
        return in(c, 0x139, 0x147) || in(c, 0x179, 0x17d);
    }

    /** Whether the small letter is 32 further on. */
    private static boolean startsRow(int c) {
        return in(c, 'A', 'Z') || in(c, 0xc0, 0xde) && c != 0xd7 || in(c, 0x391, 0x3a9) && c != 0x3a2
                || in(c, 0x410, 0x42f) || in(c, 0xff21, 0xff3a);
    }

    public static int toLower(int c) {
        require(c);
        if (startsRow(c)) return c + 32;
        if (startsPair(c)) return c + 1;
        return in(c, 0x400, 0x40f) ? c + 80 : c == 0x130 ? 'i' : c == 0x178 ? 0xff : c;
    }

    public static int toUpper(int c) {
        require(c);
        if (startsRow(c - 32)) return c - 32;
        if (startsPair(c - 1)) return c - 1;
        switch (c) {
            case 0xb5: return 0x39c;
            case 0xff: return 0x178;
            case 0x131: return 'I';
            case 0x17f: return 'S';
            case 0x3c2: return 0x3a3;
            default: return in(c, 0x450, 0x45f) ? c - 80 : c;
        }
    }

    public static String toUpper(String text) {
        StringBuilder result = new StringBuilder(text.length());
        for (int i = 0; i < text.length(); i++) {
            char c = text.charAt(i);
            require(text.codePointAt(i));
            if (c == 0xdf) result.append("SS");
            else if (c == 0x149) result.append("\u02bcN");
            else result.append((char) toUpper(c));
        }
        return result.toString();
    }

    public static String toLower(String text) {
        StringBuilder result = new StringBuilder(text.length());
        for (int i = 0; i < text.length(); i++) {
            char c = text.charAt(i);
            require(text.codePointAt(i));
            if (c == 0x130) result.append("i\u0307");
            else if (c == 0x3a3 && endsWord(text, i)) result.append('\u03c2');
            else result.append((char) toLower(c));
        }
        return result.toString();
    }

    private static boolean endsWord(String text, int at) {
        return at > 0 && isCasedLetter(text.charAt(at - 1))
                && (at + 1 == text.length() || !isCasedLetter(text.charAt(at + 1)));
    }
}
