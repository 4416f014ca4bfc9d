package java.lang;

import java.lang.constant.Constable;
import java.lang.constant.ConstantDesc;
import stillpoint.Classes;
import stillpoint.Digits;
import stillpoint.Vm;

public final class Long extends Number implements Comparable<Long>, Constable, ConstantDesc {
    public static final long MIN_VALUE = 0x8000000000000000L, MAX_VALUE = 0x7fffffffffffffffL;
    public static final int SIZE = 64, BYTES = 8;
    @SuppressWarnings("unchecked")
    public static final Class<Long> TYPE = (Class<Long>) Classes.mirror(Vm.LONG);

    /** Small values share a box, which is made on first use. */
    private static Long[] cache;

    private final long value;

    public Long(long value) { this.value = value; }
    public Long(String text) { this(parseLong(text)); }

    public static Long valueOf(long value) {
        if (value < -128 || value > 127) return new Long(value);
        Long[] boxes = cache;
        Long box = boxes == null ? null : boxes[(int) value + 128];
        return box != null ? box : remember(value);
    }

    private static synchronized Long remember(long value) {
        if (cache == null) cache = new Long[256];
        if (cache[(int) value + 128] == null) cache[(int) value + 128] = new Long(value);
        return cache[(int) value + 128];
    }

    public static Long valueOf(String text) { return valueOf(parseLong(text)); }
    public static Long valueOf(String text, int radix) { return valueOf(parseLong(text, radix)); }
    public static long parseLong(String text) { return parseLong(text, 10); }
    public static long parseLong(String text, int radix) { return Digits.parse(text, radix, MAX_VALUE); }

    public int intValue() { return (int) value; }
    public long longValue() { return value; }
    public float floatValue() { return value; }
    public double doubleValue() { return value; }
    public boolean equals(Object other) { return other instanceof Long && value == ((Long) other).value; }
    public int hashCode() { return hashCode(value); }
    public int compareTo(Long other) { return compare(value, other.value); }
    public String toString() { return String.valueOf(value); }

    public static String toString(long value) { return String.valueOf(value); }
    public static int hashCode(long value) { return (int) (value ^ value >>> 32); }
    public static int compare(long a, long b) { return a < b ? -1 : a == b ? 0 : 1; }
    public static int signum(long value) { return compare(value, 0); }
    public static long sum(long a, long b) { return a + b; }
    public static long min(long a, long b) { return Math.min(a, b); }
    public static long max(long a, long b) { return Math.max(a, b); }

    public static String toString(long value, int radix) { return Digits.signed(value, radix); }
    public static String toUnsignedString(long value, int radix) { return Digits.unsigned(value, radix); }
    public static String toUnsignedString(long value) { return toUnsignedString(value, 10); }
    public static String toHexString(long value) { return toUnsignedString(value, 16); }
    public static String toOctalString(long value) { return toUnsignedString(value, 8); }
    public static String toBinaryString(long value) { return toUnsignedString(value, 2); }
    public static int compareUnsigned(long a, long b) { return compare(a ^ MIN_VALUE, b ^ MIN_VALUE); }
    public static long divideUnsigned(long a, long b) { return Digits.divideUnsigned(a, b); }
    public static long remainderUnsigned(long a, long b) { return a - divideUnsigned(a, b) * b; }

    public static long rotateLeft(long bits, int distance) { return bits << distance | bits >>> -distance; }
    public static long rotateRight(long bits, int distance) { return bits >>> distance | bits << -distance; }
    public static long lowestOneBit(long bits) { return bits & -bits; }
    public static long highestOneBit(long bits) { return smear(bits) & ~(smear(bits) >>> 1); }
    public static int numberOfLeadingZeros(long bits) { return bitCount(~smear(bits)); }
    public static int numberOfTrailingZeros(long bits) { return bitCount(lowestOneBit(bits) - 1); }

    /** Sets every bit below the highest one. */
    private static long smear(long bits) {
        for (int distance = 1; distance < SIZE; distance *= 2) bits |= bits >>> distance;
        return bits;
    }

    public static int bitCount(long bits) {
        int count = 0;
        for (; bits != 0; bits &= bits - 1) count++;
        return count;
    }

    public static long reverse(long bits) { return reverseGroups(bits, 1); }
    public static long reverseBytes(long bits) { return reverseGroups(bits, 8); }

    private static long reverseGroups(long bits, int width) {
        long result = 0;
        for (int done = 0; done < SIZE; done += width) result = result << width | bits >>> done & (1 << width) - 1;
        return result;
    }

    public static Long getLong(String property, long otherwise) {
        try {
            return valueOf(System.getProperty(property));
        } catch (NumberFormatException absentOrMalformed) {
            return valueOf(otherwise);
        }
    }
}
