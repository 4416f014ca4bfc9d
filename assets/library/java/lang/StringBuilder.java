package java.lang;

import java.io.Serializable;
import stillpoint.Digits;
import stillpoint.Vm;

public final class StringBuilder implements Appendable, Serializable, Comparable<StringBuilder>, CharSequence {
    private char[] value;
    private int count;

    public StringBuilder() { value = new char[16]; }
    public StringBuilder(int capacity) { value = new char[capacity]; }
    public StringBuilder(CharSequence text) { this(text.toString()); }

    public StringBuilder(String text) {
        this(text.length() + 16);
        append(text);
    }

    public int length() { return count; }
    public int capacity() { return value.length; }
    public String toString() { return new String(null, resized(count)); }
    public int compareTo(StringBuilder other) { return CharSequence.compare(this, other); }
    public void trimToSize() { value = resized(count); }

    public void ensureCapacity(int least) {
        if (least > value.length) grow(least);
    }

    private void grow(long least) { value = resized(Math.max(least, 2L * value.length + 2)); }

    /** Reads each field once and bounds the copy: threads that race on a builder must not corrupt the heap. */
    private char[] resized(long capacity) {
        char[] old = value, fresh = String.newCharacters(capacity);
        Vm.copyElements(old, 0, fresh, 0, Math.min(old.length, fresh.length));
        return fresh;
    }

    /** Copies within bounds for the same reason. */
    private static void copy(char[] from, int start, char[] to, int at, int length) {
        if ((start | at | length) < 0 || length > from.length - start || length > to.length - at) {
            throw new ArrayIndexOutOfBoundsException();
        }
        Vm.copyElements(from, start, to, at, length);
    }

    public void setLength(int length) {
        if (length < 0) throw new StringIndexOutOfBoundsException(length);
        ensureCapacity(length);
        for (int i = count; i < length; i++) value[i] = 0;
        count = length;
    }

    public char charAt(int index) {
        if (index < 0 || index >= count) throw String.badIndex(index, count);
        return value[index];
    }

    public void setCharAt(int index, char c) {
        if (index < 0 || index >= count) throw String.badIndex(index, count);
        value[index] = c;
    }

    public StringBuilder append(char c) {
        if (count == value.length) grow(count + 1L);
        value[count++] = c;
        return this;
    }

    public StringBuilder append(String text) { return append((text == null ? "null" : text).characters(null)); }
    public StringBuilder append(char[] text) { return add(text, 0, text.length); }

    public StringBuilder append(char[] text, int offset, int length) {
        int end = offset + length;
        if (offset < 0 || offset > end || end > text.length) throw badRange(offset, end, text.length);
        return add(text, offset, length);
    }

    private StringBuilder add(char[] text, int offset, int length) {
        if (length > value.length - count) grow((long) count + length);
        copy(text, offset, value, count, length);
        count += length;
        return this;
    }

    public StringBuilder append(CharSequence text, int start, int end) {
        if (text == null) text = "null";
        if (start < 0 || start > end || end > text.length()) throw badRange(start, end, text.length());
        for (int i = start; i < end; i++) append(text.charAt(i));
        return this;
    }

    private static IndexOutOfBoundsException badRange(int start, int end, int length) {
        return new IndexOutOfBoundsException("Range [" + start + ", " + end + ") out of bounds for length " + length);
    }

    public StringBuilder append(long number) {
        int length = Digits.decimalLength(number);
        if (length > value.length - count) grow((long) count + length);
        Digits.writeDecimal(number, value, count += length);
        return this;
    }

    public StringBuilder append(int number) { return append((long) number); }
    public StringBuilder append(float number) { return append(String.valueOf(number)); }
    public StringBuilder append(double number) { return append(String.valueOf(number)); }
    public StringBuilder append(boolean truth) { return append(String.valueOf(truth)); }
    public StringBuilder append(Object object) { return append(String.valueOf(object)); }
    public StringBuilder append(StringBuffer text) { return append(String.valueOf(text)); }
    public StringBuilder append(CharSequence text) { return append(text, 0, text == null ? 4 : text.length()); }
    public StringBuilder appendCodePoint(int codePoint) { return append(Character.toChars(codePoint)); }
    public StringBuilder repeat(CharSequence text, int times) { return append(String.valueOf(text).repeat(times)); }
    public StringBuilder repeat(int codePoint, int times) { return repeat(Character.toString(codePoint), times); }

    public StringBuilder replace(int start, int end, String text) {
        end = Math.min(end, count);
        String.checkRange(start, end, count);
        long length = (long) count - (end - start) + text.length();
        if (length > value.length) grow(length);
        copy(value, end, value, start + text.length(), count - end);
        copy(text.characters(null), 0, value, start, text.length());
        count = (int) length;
        return this;
    }

    public StringBuilder delete(int start, int end) { return replace(start, end, ""); }

    public StringBuilder deleteCharAt(int index) {
        if (index < 0 || index >= count) throw String.badIndex(index, count);
        return delete(index, index + 1);
    }

    public StringBuilder insert(int at, String text) {
        String.checkRange(at, count, count);
        return replace(at, at, text == null ? "null" : text);
    }

    public StringBuilder insert(int at, Object object) { return insert(at, String.valueOf(object)); }
    public StringBuilder insert(int at, CharSequence text) { return insert(at, String.valueOf(text)); }
    public StringBuilder insert(int at, char[] text) { return insert(at, String.valueOf(text)); }
    public StringBuilder insert(int at, boolean truth) { return insert(at, String.valueOf(truth)); }
    public StringBuilder insert(int at, char c) { return insert(at, String.valueOf(c)); }
    public StringBuilder insert(int at, int number) { return insert(at, String.valueOf(number)); }
    public StringBuilder insert(int at, long number) { return insert(at, String.valueOf(number)); }
    public StringBuilder insert(int at, float number) { return insert(at, String.valueOf(number)); }
    public StringBuilder insert(int at, double number) { return insert(at, String.valueOf(number)); }

    public StringBuilder reverse() {
        for (int i = 0, j = count - 1; i < j; i++, j--) swap(i, j);
        for (int i = 0; i + 1 < count; i++) {
            if (Character.isSurrogatePair(value[i + 1], value[i])) swap(i, ++i);
        }
        return this;
    }

    private void swap(int i, int j) {
        char c = value[i];
        value[i] = value[j];
        value[j] = c;
    }

    public String substring(int start) { return substring(start, count); }
    public CharSequence subSequence(int start, int end) { return substring(start, end); }

    public String substring(int start, int end) {
        String.checkRange(start, end, count);
        return new String(value, start, end - start);
    }

    public void getChars(int start, int end, char[] into, int at) {
        substring(start, end).getChars(0, end - start, into, at);
    }

    public int codePointAt(int index) { return Character.codePointAt(this, index); }
    public int indexOf(String part) { return toString().indexOf(part); }
    public int indexOf(String part, int from) { return toString().indexOf(part, from); }
    public int lastIndexOf(String part) { return toString().lastIndexOf(part); }
    public int lastIndexOf(String part, int from) { return toString().lastIndexOf(part, from); }
}
