package java.lang;

import java.io.Serializable;

/** A StringBuilder behind a lock. */
public final class StringBuffer implements Appendable, Serializable, Comparable<StringBuffer>, CharSequence {
    private final StringBuilder text;

    public StringBuffer() { text = new StringBuilder(); }
    public StringBuffer(int capacity) { text = new StringBuilder(capacity); }
    public StringBuffer(String initial) { text = new StringBuilder(initial); }
    public StringBuffer(CharSequence initial) { text = new StringBuilder(initial); }

    private StringBuffer self(StringBuilder changed) { return this; }

    public synchronized int length() { return text.length(); }
    public synchronized int capacity() { return text.capacity(); }
    public synchronized String toString() { return text.toString(); }
    public synchronized int compareTo(StringBuffer other) { return text.compareTo(other.text); }
    public synchronized void trimToSize() { text.trimToSize(); }
    public synchronized void ensureCapacity(int least) { text.ensureCapacity(least); }
    public synchronized void setLength(int length) { text.setLength(length); }
    public synchronized char charAt(int index) { return text.charAt(index); }
    public synchronized void setCharAt(int index, char c) { text.setCharAt(index, c); }
    public synchronized String substring(int start) { return text.substring(start); }
    public synchronized String substring(int start, int end) { return text.substring(start, end); }
    public synchronized CharSequence subSequence(int start, int end) { return text.subSequence(start, end); }
    public synchronized int indexOf(String part) { return text.indexOf(part); }
    public synchronized int indexOf(String part, int from) { return text.indexOf(part, from); }
    public synchronized int lastIndexOf(String part) { return text.lastIndexOf(part); }
    public synchronized int lastIndexOf(String part, int from) { return text.lastIndexOf(part, from); }

    public synchronized StringBuffer append(Object value) { return self(text.append(value)); }
    public synchronized StringBuffer append(String value) { return self(text.append(value)); }
    public synchronized StringBuffer append(CharSequence value) { return self(text.append(value)); }
    public synchronized StringBuffer append(char[] value) { return self(text.append(value)); }
    public synchronized StringBuffer append(boolean value) { return self(text.append(value)); }
    public synchronized StringBuffer append(char value) { return self(text.append(value)); }
    public synchronized StringBuffer append(int value) { return self(text.append(value)); }
    public synchronized StringBuffer append(long value) { return self(text.append(value)); }
    public synchronized StringBuffer append(float value) { return self(text.append(value)); }
    public synchronized StringBuffer append(double value) { return self(text.append(value)); }
    public synchronized StringBuffer append(StringBuffer value) { return self(text.append(value)); }
    public synchronized StringBuffer insert(int at, Object value) { return self(text.insert(at, value)); }
    public synchronized StringBuffer insert(int at, String value) { return self(text.insert(at, value)); }
    public synchronized StringBuffer insert(int at, CharSequence value) { return self(text.insert(at, value)); }
    public synchronized StringBuffer insert(int at, char[] value) { return self(text.insert(at, value)); }
    public synchronized StringBuffer insert(int at, boolean value) { return self(text.insert(at, value)); }
    public synchronized StringBuffer insert(int at, char value) { return self(text.insert(at, value)); }
    public synchronized StringBuffer insert(int at, int value) { return self(text.insert(at, value)); }
    public synchronized StringBuffer insert(int at, long value) { return self(text.insert(at, value)); }
    public synchronized StringBuffer insert(int at, float value) { return self(text.insert(at, value)); }
    public synchronized StringBuffer insert(int at, double value) { return self(text.insert(at, value)); }
    public synchronized StringBuffer appendCodePoint(int c) { return self(text.appendCodePoint(c)); }
    public synchronized StringBuffer delete(int start, int end) { return self(text.delete(start, end)); }
    public synchronized StringBuffer deleteCharAt(int index) { return self(text.deleteCharAt(index)); }
    public synchronized StringBuffer reverse() { return self(text.reverse()); }

    public synchronized StringBuffer replace(int start, int end, String value) {
        return self(text.replace(start, end, value));
    }

    public synchronized StringBuffer append(CharSequence value, int start, int end) {
        return self(text.append(value, start, end));
    }

    public synchronized StringBuffer append(char[] value, int offset, int length) {
        return self(text.append(value, offset, length));
    }
}
