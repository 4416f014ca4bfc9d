package java.lang;

import java.lang.constant.Constable;
import java.lang.constant.ConstantDesc;
import stillpoint.Classes;
import stillpoint.Decimal;
import stillpoint.Vm;

public final class Float extends Number implements Comparable<Float>, Constable, ConstantDesc {
    public static final float POSITIVE_INFINITY = 1 / 0.0f, NEGATIVE_INFINITY = -1 / 0.0f, NaN = 0 / 0.0f;
    public static final float MIN_VALUE = 0x1p-149f, MIN_NORMAL = 0x1p-126f, MAX_VALUE = 0x1.fffffep127f;
    public static final int SIZE = 32, BYTES = 4, MIN_EXPONENT = -126, MAX_EXPONENT = 127;
    @SuppressWarnings("unchecked")
    public static final Class<Float> TYPE = (Class<Float>) Classes.mirror(Vm.FLOAT);

    private final float value;

    public Float(float value) { this.value = value; }
    public Float(double value) { this((float) value); }
    public Float(String text) { this(parseFloat(text)); }

    public static Float valueOf(float value) { return new Float(value); }
    public static Float valueOf(String text) { return new Float(text); }
    public static float parseFloat(String text) { return (float) Decimal.parse(text, true); }

    public boolean isNaN() { return isNaN(value); }
    public boolean isInfinite() { return isInfinite(value); }
    public int intValue() { return (int) value; }
    public long longValue() { return (long) value; }
    public float floatValue() { return value; }
    public double doubleValue() { return value; }
    public boolean equals(Object other) { return other instanceof Float && compareTo((Float) other) == 0; }
    public int hashCode() { return hashCode(value); }
    public int compareTo(Float other) { return compare(value, other.value); }
    public String toString() { return String.valueOf(value); }

    public static String toString(float value) { return String.valueOf(value); }
    public static float sum(float a, float b) { return a + b; }
    public static float min(float a, float b) { return Math.min(a, b); }
    public static float max(float a, float b) { return Math.max(a, b); }
    public static boolean isNaN(float value) { return value != value; }
    public static boolean isInfinite(float value) { return value == POSITIVE_INFINITY || value == NEGATIVE_INFINITY; }
    public static boolean isFinite(float value) { return value - value == 0; }
    public static int floatToRawIntBits(float value) { return Vm.floatToBits(value); }
    public static float intBitsToFloat(int bits) { return Vm.bitsToFloat(bits); }
    public static int hashCode(float value) { return floatToIntBits(value); }

    public static int floatToIntBits(float value) {
        return value != value ? 0x7fc00000 : Vm.floatToBits(value);
    }

    /** A total order: -0.0 comes before 0.0, and NaN comes last. */
    public static int compare(float a, float b) {
        return a < b ? -1 : a > b ? 1 : Integer.compare(floatToIntBits(a), floatToIntBits(b));
    }
}
