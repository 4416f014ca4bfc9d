package java.lang;

import java.lang.constant.Constable;
import stillpoint.Classes;
import stillpoint.Digits;
import stillpoint.Vm;

public final class Short extends Number implements Comparable<Short>, Constable {
    public static final short MIN_VALUE = -32768, MAX_VALUE = 32767;
    public static final int SIZE = 16, BYTES = 2;
    @SuppressWarnings("unchecked")
    public static final Class<Short> TYPE = (Class<Short>) Classes.mirror(Vm.SHORT);

    /** Small values share a box, which is made on first use. */
    private static Short[] cache;

    private final short value;

    public Short(short value) { this.value = value; }
    public Short(String text) { this(parseShort(text)); }

    public static Short valueOf(short value) {
        if (value < -128 || value > 127) return new Short(value);
        Short[] boxes = cache;
        Short box = boxes == null ? null : boxes[value + 128];
        return box != null ? box : remember(value);
    }

    private static synchronized Short remember(short value) {
        if (cache == null) cache = new Short[256];
        if (cache[value + 128] == null) cache[value + 128] = new Short(value);
        return cache[value + 128];
    }

    public static Short valueOf(String text) { return valueOf(parseShort(text)); }
    public static Short valueOf(String text, int radix) { return valueOf(parseShort(text, radix)); }
    public static short parseShort(String text) { return parseShort(text, 10); }

    public static short parseShort(String text, int radix) {
        return (short) Digits.parseNarrow(text, radix, MAX_VALUE);
    }

    public short shortValue() { return value; }
    public int intValue() { return value; }
    public long longValue() { return value; }
    public float floatValue() { return value; }
    public double doubleValue() { return value; }
    public boolean equals(Object other) { return other instanceof Short && value == ((Short) other).value; }
    public int hashCode() { return hashCode(value); }
    public int compareTo(Short other) { return compare(value, other.value); }
    public String toString() { return String.valueOf(value); }

    public static String toString(short value) { return String.valueOf(value); }
    public static int hashCode(short value) { return value; }
    public static int compare(short a, short b) { return a - b; }
    public static int toUnsignedInt(short value) { return value & 0xffff; }
    public static long toUnsignedLong(short value) { return value & 0xffff; }
}
