package java.lang;

import java.io.Serializable;
import java.lang.constant.Constable;
import java.util.Objects;
import stillpoint.Classes;
import stillpoint.Digits;
import stillpoint.Unicode;
import stillpoint.Vm;

public final class Character implements Serializable, Comparable<Character>, Constable {
    public static final char MIN_VALUE = 0, MAX_VALUE = 0xffff;
    public static final int SIZE = 16, BYTES = 2, MIN_RADIX = 2, MAX_RADIX = 36, MAX_CODE_POINT = 0x10ffff;
    @SuppressWarnings("unchecked")
    public static final Class<Character> TYPE = (Class<Character>) Classes.mirror(Vm.CHAR);

    /** Small values share a box, which is made on first use. */
    private static Character[] cache;

    private final char value;

    public Character(char value) { this.value = value; }

    public static Character valueOf(char value) {
        if (value > 127) return new Character(value);
        Character[] boxes = cache;
        Character box = boxes == null ? null : boxes[value];
        return box != null ? box : remember(value);
    }

    private static synchronized Character remember(char value) {
        if (cache == null) cache = new Character[128];
        if (cache[value] == null) cache[value] = new Character(value);
        return cache[value];
    }

    public char charValue() { return value; }
    public boolean equals(Object other) { return other instanceof Character && value == ((Character) other).value; }
    public int hashCode() { return hashCode(value); }
    public int compareTo(Character other) { return compare(value, other.value); }
    public String toString() { return String.valueOf(value); }

    public static String toString(char value) { return String.valueOf(value); }
    public static String toString(int codePoint) { return new String(null, toChars(codePoint)); }
    public static int hashCode(char value) { return value; }
    public static int compare(char a, char b) { return a - b; }

    public static boolean isLetter(int c) { return Unicode.isLetter(c); }
    public static boolean isLetter(char c) { return isLetter((int) c); }
    public static boolean isDigit(int c) { return Unicode.isDigit(c); }
    public static boolean isDigit(char c) { return isDigit((int) c); }
    public static boolean isLetterOrDigit(int c) { return isLetter(c) || isDigit(c); }
    public static boolean isLetterOrDigit(char c) { return isLetterOrDigit((int) c); }
    public static boolean isUpperCase(int c) { return Unicode.isUpper(c); }
    public static boolean isUpperCase(char c) { return isUpperCase((int) c); }
    public static boolean isLowerCase(int c) { return Unicode.isLower(c); }
    public static boolean isLowerCase(char c) { return isLowerCase((int) c); }
    public static boolean isWhitespace(int c) { return Unicode.isWhitespace(c); }
    public static boolean isWhitespace(char c) { return isWhitespace((int) c); }
    public static boolean isSpaceChar(int c) { return Unicode.isSpace(c); }
    public static boolean isSpaceChar(char c) { return isSpaceChar((int) c); }
    public static boolean isISOControl(int c) { return c >= 0 && c < 0x20 || c >= 0x7f && c < 0xa0; }
    public static boolean isISOControl(char c) { return isISOControl((int) c); }
    public static boolean isAlphabetic(int c) { return isLetter(c) || c == 0x3007; }
    public static int toUpperCase(int c) { return Unicode.toUpper(c); }
    public static char toUpperCase(char c) { return (char) Unicode.toUpper(c); }
    public static int toLowerCase(int c) { return Unicode.toLower(c); }
    public static char toLowerCase(char c) { return (char) Unicode.toLower(c); }
    public static int digit(char c, int radix) { return digit((int) c, radix); }
    public static int digit(int c, int radix) { return fits(Unicode.digit(c), radix) ? Unicode.digit(c) : -1; }
    public static char forDigit(int digit, int radix) { return fits(digit, radix) ? Digits.symbol(digit) : 0; }
    public static int getNumericValue(char c) { return getNumericValue((int) c); }

    public static int getNumericValue(int c) {
        if (c < 0x80) return Unicode.digit(c);
        throw new UnsupportedOperationException("the numeric value of U+" + Integer.toHexString(c));
    }

    private static boolean fits(int digit, int radix) {
        return radix >= MIN_RADIX && radix <= MAX_RADIX && digit >= 0 && digit < radix;
    }

    public static boolean isValidCodePoint(int c) { return c >= 0 && c <= MAX_CODE_POINT; }
    public static boolean isSupplementaryCodePoint(int c) { return c > MAX_VALUE && c <= MAX_CODE_POINT; }
    public static boolean isSurrogate(char c) { return (c & 0xf800) == 0xd800; }
    public static boolean isHighSurrogate(char c) { return (c & 0xfc00) == 0xd800; }
    public static boolean isLowSurrogate(char c) { return (c & 0xfc00) == 0xdc00; }
    public static boolean isSurrogatePair(char high, char low) { return isHighSurrogate(high) && isLowSurrogate(low); }
    public static int charCount(int c) { return c > MAX_VALUE ? 2 : 1; }
    public static int toCodePoint(char high, char low) { return 0x10000 + (high - 0xd800 << 10) + (low - 0xdc00); }
    public static char highSurrogate(int c) { return (char) (0xd800 + (c - 0x10000 >> 10)); }
    public static char lowSurrogate(int c) { return (char) (0xdc00 + (c & 0x3ff)); }

    public static char[] toChars(int c) {
        if (!isValidCodePoint(c)) {
            String hex = Integer.toHexString(c).toUpperCase();
            throw new IllegalArgumentException("Not a valid Unicode code point: 0x" + hex);
        }
        return c > MAX_VALUE ? new char[] {highSurrogate(c), lowSurrogate(c)} : new char[] {(char) c};
    }

    public static int codePointAt(CharSequence text, int index) {
        char c = text.charAt(index);
        boolean pair = index + 1 < text.length() && isSurrogatePair(c, text.charAt(index + 1));
        return pair ? toCodePoint(c, text.charAt(index + 1)) : c;
    }

    public static int codePointCount(CharSequence text, int start, int end) {
        Objects.checkFromToIndex(start, end, text.length());
        int count = 0;
        for (int i = start; i < end; i += charCount(codePointAt(text, i))) count++;
        return count;
    }
}
