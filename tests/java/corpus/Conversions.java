// Every primitive conversion, with saturation, NaN, truncation and rounding to nearest.
public class Conversions {
    static void fromInt(int v) {
        System.out.println((byte) v + " " + (short) v + " " + (int) (char) v + " " + (long) v + " "
            + Float.floatToIntBits(v) + " " + (double) v);
    }

    static void fromLong(long v) {
        System.out.println((int) v + " " + (byte) v + " " + Float.floatToIntBits(v) + " " + Double.doubleToLongBits(v));
    }

    static void fromFloat(float v) {
        System.out.println((int) v + " " + (long) v + " " + (short) v + " " + Double.doubleToLongBits(v));
    }

    static void fromDouble(double v) {
        System.out.println((int) v + " " + (long) v + " " + (byte) v + " " + (int) (char) v + " "
            + Float.floatToIntBits((float) v));
    }

    public static void main(String[] args) {
        for (int v : new int[] {0, -1, 127, 128, 255, 32768, 65536, 16777217, 0x7FFFFFFF, 0x80000000}) fromInt(v);
        long[] longs = {-1, 1L << 31, (1L << 53) + 1, (1L << 60) + (1L << 36) + 1, Long.MAX_VALUE, Long.MIN_VALUE};
        for (long v : longs) fromLong(v);
        double[] doubles = {-0.0, 0.99, -1.99, 300.7, 2147483647.5, -2147483649.0, 0x1p63, -1e19, 1e300, 1e-300,
            Double.NaN, Double.POSITIVE_INFINITY, Double.NEGATIVE_INFINITY};
        for (double v : doubles) {
            fromDouble(v);
            fromFloat((float) v);
        }
    }
}
