package java.lang;

import java.lang.constant.Constable;
import java.lang.constant.ConstantDesc;
import stillpoint.Classes;
import stillpoint.Digits;
import stillpoint.Vm;

public final class Integer extends Number implements Comparable<Integer>, Constable, ConstantDesc {
    public static final int MIN_VALUE = 0x80000000, MAX_VALUE = 0x7fffffff;
    public static final int SIZE = 32, BYTES = 4;
    @SuppressWarnings("unchecked")
    public static final Class<Integer> TYPE = (Class<Integer>) Classes.mirror(Vm.INT);

    /** Small values share a box, which is made on first use. */
    private static Integer[] cache;

    private final int value;

    public Integer(int value) { this.value = value; }
    public Integer(String text) { this(parseInt(text)); }

    public static Integer valueOf(int value) {
        if (value < -128 || value > 127) return new Integer(value);
        Integer[] boxes = cache;
        Integer box = boxes == null ? null : boxes[value + 128];
        return box != null ? box : remember(value);
    }

    private static synchronized Integer remember(int value) {
        if (cache == null) cache = new Integer[256];
        if (cache[value + 128] == null) cache[value + 128] = new Integer(value);
        return cache[value + 128];
    }

    public static Integer valueOf(String text) { return valueOf(parseInt(text)); }
    public static Integer valueOf(String text, int radix) { return valueOf(parseInt(text, radix)); }
    public static int parseInt(String text) { return parseInt(text, 10); }
    public static int parseInt(String text, int radix) { return (int) Digits.parse(text, radix, MAX_VALUE); }

    public int intValue() { return value; }
    public long longValue() { return value; }
    public float floatValue() { return value; }
    public double doubleValue() { return value; }
    public boolean equals(Object other) { return other instanceof Integer && value == ((Integer) other).value; }
    public int hashCode() { return hashCode(value); }
    public int compareTo(Integer other) { return compare(value, other.value); }
    public String toString() { return String.valueOf(value); }

    public static String toString(int value) { return String.valueOf(value); }
    public static int hashCode(int value) { return value; }
    public static int compare(int a, int b) { return a < b ? -1 : a == b ? 0 : 1; }
    public static int signum(int value) { return compare(value, 0); }
    public static int sum(int a, int b) { return a + b; }
    public static int min(int a, int b) { return Math.min(a, b); }
    public static int max(int a, int b) { return Math.max(a, b); }

    public static String toString(int value, int radix) { return Digits.signed(value, radix); }

    public static String toUnsignedString(int value, int radix) {
        return Digits.unsigned(toUnsignedLong(value), radix);
    }

    public static String toUnsignedString(int value) { return toUnsignedString(value, 10); }
    public static String toHexString(int value) { return toUnsignedString(value, 16); }
    public static String toOctalString(int value) { return toUnsignedString(value, 8); }
    public static String toBinaryString(int value) { return toUnsignedString(value, 2); }
    public static int compareUnsigned(int a, int b) { return compare(a ^ MIN_VALUE, b ^ MIN_VALUE); }
    public static long toUnsignedLong(int value) { return value & 0xffffffffL; }
    public static int divideUnsigned(int a, int b) { return (int) (toUnsignedLong(a) / toUnsignedLong(b)); }
    public static int remainderUnsigned(int a, int b) { return a - divideUnsigned(a, b) * b; }

    public static int rotateLeft(int bits, int distance) { return bits << distance | bits >>> -distance; }
    public static int rotateRight(int bits, int distance) { return bits >>> distance | bits << -distance; }
    public static int lowestOneBit(int bits) { return bits & -bits; }
    public static int highestOneBit(int bits) { return smear(bits) & ~(smear(bits) >>> 1); }
    public static int numberOfLeadingZeros(int bits) { return bitCount(~smear(bits)); }
    public static int numberOfTrailingZeros(int bits) { return bitCount(lowestOneBit(bits) - 1); }

    /** Sets every bit below the highest one. */
    private static int smear(int bits) {
        for (int distance = 1; distance < SIZE; distance *= 2) bits |= bits >>> distance;
        return bits;
    }

    public static int bitCount(int bits) {
        int count = 0;
        for (; bits != 0; bits &= bits - 1) count++;
        return count;
    }

    public static int reverse(int bits) { return reverseGroups(bits, 1); }
    public static int reverseBytes(int bits) { return reverseGroups(bits, 8); }

    private static int reverseGroups(int bits, int width) {
        int result = 0;
        for (int done = 0; done < SIZE; done += width) result = result << width | bits >>> done & (1 << width) - 1;
        return result;
    }

    public static Integer getInteger(String property, int otherwise) {
        try {
            return valueOf(System.getProperty(property));
        } catch (NumberFormatException absentOrMalformed) {
            return valueOf(otherwise);
        }
    }
}
