package java.lang;

import java.io.Serializable;
import java.lang.constant.Constable;
import java.lang.constant.ConstantDesc;
import java.util.Locale;
import java.util.function.Function;
import stillpoint.Checks;
import stillpoint.Decimal;
import stillpoint.Digits;
import stillpoint.Format;
import stillpoint.SimplePattern;
import stillpoint.StringTable;
import stillpoint.Unicode;
import stillpoint.Utf8;
import stillpoint.Vm;

/** Has no static initialiser, and so no CASE_INSENSITIVE_ORDER: start-up makes strings before anything else. */
public final class String implements Serializable, Comparable<String>, CharSequence, Constable, ConstantDesc {
    private final char[] value;
    /** Zero until it is computed. */
    private int hash;

    public String() { value = "".value; }
    public String(String original) { value = original.value; }
    public String(StringBuilder builder) { this(builder.toString()); }
    public String(StringBuffer buffer) { this(buffer.toString()); }
    public String(char[] characters) { this(characters, 0, characters.length); }
    public String(byte[] bytes) { this(bytes, 0, bytes.length); }

    public String(char[] characters, int offset, int count) {
        checkCount(offset, count, characters.length);
        value = new char[count];
        Vm.copyElements(characters, offset, value, 0, count);
    }

    public String(byte[] bytes, int offset, int count) {
        checkCount(offset, count, bytes.length);
        value = Utf8.decodeAll(bytes, offset, count).value;
    }

    public String(int[] codePoints, int offset, int count) {
        checkCount(offset, count, codePoints.length);
        StringBuilder text = new StringBuilder(count);
        for (int i = 0; i < count; i++) text.appendCodePoint(codePoints[offset + i]);
        value = text.toString().value;
    }

    /** These two share the array, which nobody may change. */
    public String(Vm internal, char[] characters) { value = characters; }
    public char[] characters(Vm internal) { return value; }

    static StringIndexOutOfBoundsException outOfBounds(String what, int length) {
        return new StringIndexOutOfBoundsException(what + " out of bounds for length " + length);
    }

    static StringIndexOutOfBoundsException badIndex(int index, int length) {
        return outOfBounds("Index " + index, length);
    }

    static void checkRange(int start, int end, int length) {
        if (start < 0 || start > end || end > length) throw outOfBounds("Range [" + start + ", " + end + ")", length);
    }

    static void checkCount(int offset, int count, int length) {
        if ((offset | count) >= 0 && count <= length - offset) return;
        throw outOfBounds("Range [" + offset + ", " + offset + " + " + count + ")", length);
    }

    static char[] newCharacters(long length) {
        if (length > Integer.MAX_VALUE) Checks.outOfMemory();
        return new char[(int) length];
    }

    public int length() { return value.length; }
    public boolean isEmpty() { return value.length == 0; }
    public String toString() { return this; }
    public byte[] getBytes() { return Utf8.encode(this); }

    public char charAt(int index) {
        if (index < 0 || index >= value.length) throw badIndex(index, value.length);
        return value[index];
    }

    public int codePointAt(int index) { return Character.codePointAt(this, index); }
    public int codePointCount(int start, int end) { return Character.codePointCount(this, start, end); }

    public char[] toCharArray() {
        char[] copy = new char[value.length];
        Vm.copyElements(value, 0, copy, 0, copy.length);
        return copy;
    }

    public void getChars(int start, int end, char[] into, int at) {
        checkRange(start, end, value.length);
        checkCount(at, end - start, into.length);
        Vm.copyElements(value, start, into, at, end - start);
    }

    public String intern() {
        int slot = Vm.literalSlot(value);
        return slot >= 0 ? (String) Vm.claimRoot(slot, this) : StringTable.intern(this);
    }

    // Comparing

    public int hashCode() {
        int known = hash;
        return known != 0 ? known : computeHash();
    }

    private int computeHash() {
        int sum = 0;
        for (char c : value) sum = 31 * sum + c;
        return hash = sum;
    }

    public boolean equals(Object other) {
        return this == other || other instanceof String && same(value, ((String) other).value);
    }

    private static boolean same(char[] a, char[] b) {
        if (a.length != b.length) return false;
        for (int i = 0; i < a.length; i++) {
            if (a[i] != b[i]) return false;
        }
        return true;
    }

    public boolean contentEquals(CharSequence other) { return equals(other.toString()); }
    public boolean contentEquals(StringBuffer other) { return equals(other.toString()); }

    public boolean equalsIgnoreCase(String other) {
        return other != null && other.value.length == value.length && compareToIgnoreCase(other) == 0;
    }

    public int compareTo(String other) {
        char[] a = value, b = other.value;
        for (int i = 0; i < a.length && i < b.length; i++) {
            if (a[i] != b[i]) return a[i] - b[i];
        }
        return a.length - b.length;
    }

    public int compareToIgnoreCase(String other) {
        char[] a = value, b = other.value;
        for (int i = 0; i < a.length && i < b.length; i++) {
            if (a[i] != b[i] && fold(a[i]) != fold(b[i])) return fold(a[i]) - fold(b[i]);
        }
        return a.length - b.length;
    }

    private static int fold(char c) { return Unicode.toLower(Unicode.toUpper(c)); }

    public boolean regionMatches(int start, String other, int otherStart, int count) {
        if (!fits(start, count) || !other.fits(otherStart, count)) return false;
        for (int i = 0; i < count; i++) {
            if (value[start + i] != other.value[otherStart + i]) return false;
        }
        return true;
    }

    public boolean regionMatches(boolean ignoreCase, int start, String other, int otherStart, int count) {
        if (!ignoreCase || count < 0) return regionMatches(start, other, otherStart, count);
        return fits(start, count) && other.fits(otherStart, count)
                && substring(start, start + count).equalsIgnoreCase(other.substring(otherStart, otherStart + count));
    }

    private boolean fits(int start, int count) { return start >= 0 && (long) start + count <= value.length; }

    // Searching

    public boolean startsWith(String prefix) { return startsWith(prefix, 0); }
    public boolean startsWith(String prefix, int start) { return regionMatches(start, prefix, 0, prefix.value.length); }
    public boolean endsWith(String suffix) { return startsWith(suffix, value.length - suffix.value.length); }
    public boolean contains(CharSequence part) { return indexOf(part.toString()) >= 0; }
    public int indexOf(int c) { return indexOf(c, 0); }
    public int indexOf(String part) { return indexOf(part, 0); }
    public int lastIndexOf(int c) { return lastIndexOf(c, value.length); }
    public int lastIndexOf(String part) { return lastIndexOf(part, value.length); }

    public int indexOf(int c, int from) {
        if (Character.isSupplementaryCodePoint(c)) return indexOf(Character.toString(c), from);
        for (int i = Math.max(from, 0); i < value.length; i++) {
            if (value[i] == c) return i;
        }
        return -1;
    }

    public int lastIndexOf(int c, int from) {
        if (Character.isSupplementaryCodePoint(c)) return lastIndexOf(Character.toString(c), from);
        for (int i = Math.min(from, value.length - 1); i >= 0; i--) {
            if (value[i] == c) return i;
        }
        return -1;
    }

    public int indexOf(String part, int from) {
        for (int i = Math.min(Math.max(from, 0), value.length); i <= value.length - part.value.length; i++) {
            if (startsWith(part, i)) return i;
        }
        return -1;
    }

    public int lastIndexOf(String part, int from) {
        for (int i = Math.min(from, value.length - part.value.length); i >= 0; i--) {
            if (startsWith(part, i)) return i;
        }
        return -1;
    }

    // Making one string from another

    public String substring(int start) { return substring(start, value.length); }
    public CharSequence subSequence(int start, int end) { return substring(start, end); }

    public String substring(int start, int end) {
        checkRange(start, end, value.length);
        return end - start == value.length ? this : start == end ? "" : new String(value, start, end - start);
    }

    public String concat(String other) {
        if (other.value.length == 0) return this;
        char[] both = newCharacters((long) value.length + other.value.length);
        Vm.copyElements(value, 0, both, 0, value.length);
        Vm.copyElements(other.value, 0, both, value.length, other.value.length);
        return new String(null, both);
    }

    public String repeat(int count) {
        if (count < 0) throw new IllegalArgumentException("count is negative: " + count);
        if (count == 1) return this;
        char[] all = newCharacters((long) value.length * count);
        for (int at = 0; at < all.length; at += value.length) Vm.copyElements(value, 0, all, at, value.length);
        return all.length == 0 ? "" : new String(null, all);
    }

    public String trim() {
        int start = 0, end = value.length;
        while (start < end && value[start] <= ' ') start++;
        while (start < end && value[end - 1] <= ' ') end--;
        return substring(start, end);
    }

    public String strip() { return stripLeading().stripTrailing(); }
    public boolean isBlank() { return stripLeading().isEmpty(); }

    public String stripLeading() {
        int start = 0;
        while (start < value.length && Unicode.isWhitespace(value[start])) start++;
        return substring(start);
    }

    public String stripTrailing() {
        int end = value.length;
        while (end > 0 && Unicode.isWhitespace(value[end - 1])) end--;
        return substring(0, end);
    }

    public String toUpperCase() { return unlessSame(Unicode.toUpper(this)); }
    public String toLowerCase() { return unlessSame(Unicode.toLower(this)); }
    public String toUpperCase(Locale locale) { return toUpperCase(); }
    public String toLowerCase(Locale locale) { return toLowerCase(); }
    private String unlessSame(String other) { return equals(other) ? this : other; }

    public String replace(char old, char replacement) {
        char[] copy = toCharArray();
        for (int i = 0; i < copy.length; i++) {
            if (copy[i] == old) copy[i] = replacement;
        }
        return unlessSame(new String(null, copy));
    }

    public String replace(CharSequence target, CharSequence replacement) {
        String old = target.toString(), fresh = replacement.toString();
        StringBuilder text = new StringBuilder();
        int done = 0;
        for (int at = indexOf(old); at >= 0; at = at == value.length ? -1 : indexOf(old, Math.max(done, at + 1))) {
            text.append(value, done, at - done).append(fresh);
            done = at + old.length();
        }
        return unlessSame(text.append(value, done, value.length - done).toString());
    }

    public boolean matches(String pattern) { return new SimplePattern(pattern, this).matches(); }
    public String[] split(String pattern) { return split(pattern, 0); }
    public String[] split(String pattern, int limit) { return new SimplePattern(pattern, this).split(limit); }

    public String replaceFirst(String pattern, String replacement) {
        return new SimplePattern(pattern, this).replace(replacement, 1);
    }

    public String replaceAll(String pattern, String replacement) {
        return new SimplePattern(pattern, this).replace(replacement, Integer.MAX_VALUE);
    }

    public <R> R transform(Function<? super String, ? extends R> function) { return function.apply(this); }

    // Making strings from other things

    public static String join(CharSequence delimiter, CharSequence... parts) {
        String between = delimiter.toString();
        StringBuilder text = new StringBuilder();
        for (int i = 0; i < parts.length; i++) text.append(i == 0 ? "" : between).append(parts[i]);
        return text.toString();
    }

    public static String join(CharSequence delimiter, Iterable<? extends CharSequence> parts) {
        String between = delimiter.toString(), before = "";
        StringBuilder text = new StringBuilder();
        for (CharSequence part : parts) {
            text.append(before).append(part);
            before = between;
        }
        return text.toString();
    }

    public String formatted(Object... arguments) { return format(this, arguments); }
    public static String format(Locale locale, String format, Object... arguments) { return format(format, arguments); }

    public static String format(String format, Object... arguments) {
        StringBuilder text = new StringBuilder();
        Format.append(text, format, arguments);
        return text.toString();
    }

    public static String valueOf(Object object) { return object == null ? "null" : object.toString(); }
    public static String valueOf(boolean value) { return value ? "true" : "false"; }
    public static String valueOf(char c) { return new String(null, new char[] {c}); }
    public static String valueOf(int value) { return Digits.decimal(value); }
    public static String valueOf(long value) { return Digits.decimal(value); }
    public static String valueOf(float value) { return Decimal.toString(value, true); }
    public static String valueOf(double value) { return Decimal.toString(value, false); }
    public static String valueOf(char[] characters) { return new String(characters); }
    public static String valueOf(char[] characters, int at, int count) { return new String(characters, at, count); }
    public static String copyValueOf(char[] characters) { return new String(characters); }
    public static String copyValueOf(char[] characters, int at, int count) { return new String(characters, at, count); }
}
