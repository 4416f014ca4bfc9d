package java.lang;

import java.lang.constant.Constable;
import java.lang.constant.ConstantDesc;
import stillpoint.Classes;
import stillpoint.Decimal;
import stillpoint.Vm;

public final class Double extends Number implements Comparable<Double>, Constable, ConstantDesc {
    public static final double POSITIVE_INFINITY = 1 / 0.0, NEGATIVE_INFINITY = -1 / 0.0, NaN = 0 / 0.0;
    public static final double MIN_VALUE = 0x1p-1074, MIN_NORMAL = 0x1p-1022, MAX_VALUE = 0x1.fffffffffffffp1023;
    public static final int SIZE = 64, BYTES = 8, MIN_EXPONENT = -1022, MAX_EXPONENT = 1023;
    @SuppressWarnings("unchecked")
    public static final Class<Double> TYPE = (Class<Double>) Classes.mirror(Vm.DOUBLE);

    private final double value;

    public Double(double value) { this.value = value; }
    public Double(String text) { this(parseDouble(text)); }

    public static Double valueOf(double value) { return new Double(value); }
    public static Double valueOf(String text) { return new Double(text); }
    public static double parseDouble(String text) { return Decimal.parse(text, false); }

    public boolean isNaN() { return isNaN(value); }
    public boolean isInfinite() { return isInfinite(value); }
    public int intValue() { return (int) value; }
    public long longValue() { return (long) value; }
    public float floatValue() { return (float) value; }
    public double doubleValue() { return value; }
    public boolean equals(Object other) { return other instanceof Double && compareTo((Double) other) == 0; }
    public int hashCode() { return hashCode(value); }
    public int compareTo(Double other) { return compare(value, other.value); }
    public String toString() { return String.valueOf(value); }

    public static String toString(double value) { return String.valueOf(value); }
    public static double sum(double a, double b) { return a + b; }
    public static double min(double a, double b) { return Math.min(a, b); }
    public static double max(double a, double b) { return Math.max(a, b); }
    public static boolean isNaN(double value) { return value != value; }
    public static boolean isInfinite(double value) { return value == POSITIVE_INFINITY || value == NEGATIVE_INFINITY; }
    public static boolean isFinite(double value) { return value - value == 0; }
    public static long doubleToRawLongBits(double value) { return Vm.doubleToBits(value); }
    public static double longBitsToDouble(long bits) { return Vm.bitsToDouble(bits); }
    public static int hashCode(double value) { return Long.hashCode(doubleToLongBits(value)); }

    public static long doubleToLongBits(double value) {
        return value != value ? 0x7ff8000000000000L : Vm.doubleToBits(value);
    }

    /** A total order: -0.0 comes before 0.0, and NaN comes last. */
    public static int compare(double a, double b) {
        return a < b ? -1 : a > b ? 1 : Long.compare(doubleToLongBits(a), doubleToLongBits(b));
    }
}
