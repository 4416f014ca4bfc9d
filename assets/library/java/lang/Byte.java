package java.lang;

import java.lang.constant.Constable;
import stillpoint.Classes;
import stillpoint.Digits;
import stillpoint.Vm;

public final class Byte extends Number implements Comparable<Byte>, Constable {
    public static final byte MIN_VALUE = -128, MAX_VALUE = 127;
    public static final int SIZE = 8, BYTES = 1;
    @SuppressWarnings("unchecked")
    public static final Class<Byte> TYPE = (Class<Byte>) Classes.mirror(Vm.BYTE);

    /** Small values share a box, which is made on first use. */
    private static Byte[] cache;

    private final byte value;

    public Byte(byte value) { this.value = value; }
    public Byte(String text) { this(parseByte(text)); }

    public static Byte valueOf(byte value) {
        Byte[] boxes = cache;
        Byte box = boxes == null ? null : boxes[value + 128];
        return box != null ? box : remember(value);
    }

    private static synchronized Byte remember(byte value) {
        if (cache == null) cache = new Byte[256];
        if (cache[value + 128] == null) cache[value + 128] = new Byte(value);
        return cache[value + 128];
    }

    public static Byte valueOf(String text) { return valueOf(parseByte(text)); }
    public static Byte valueOf(String text, int radix) { return valueOf(parseByte(text, radix)); }
    public static byte parseByte(String text) { return parseByte(text, 10); }
    public static byte parseByte(String text, int radix) { return (byte) Digits.parseNarrow(text, radix, MAX_VALUE); }

    public byte byteValue() { return value; }
    public int intValue() { return value; }
    public long longValue() { return value; }
    public float floatValue() { return value; }
    public double doubleValue() { return value; }
    public boolean equals(Object other) { return other instanceof Byte && value == ((Byte) other).value; }
    public int hashCode() { return hashCode(value); }
    public int compareTo(Byte other) { return compare(value, other.value); }
    public String toString() { return String.valueOf(value); }

    public static String toString(byte value) { return String.valueOf(value); }
    public static int hashCode(byte value) { return value; }
    public static int compare(byte a, byte b) { return a - b; }
    public static int toUnsignedInt(byte value) { return value & 0xff; }
    public static long toUnsignedLong(byte value) { return value & 0xff; }
}
