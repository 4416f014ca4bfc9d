package java.lang;

import java.util.Random;
import stillpoint.Vm;

public final class Math {
    private Math() {}

    public static final double E = 2.718281828459045, PI = 3.141592653589793, TAU = 2 * PI;

    private static Random random;

    public static double sqrt(double x) { return Vm.math(Vm.SQRT, x, 0); }
    public static double cbrt(double x) { return Vm.math(Vm.CBRT, x, 0); }
    public static double sin(double x) { return Vm.math(Vm.SIN, x, 0); }
    public static double cos(double x) { return Vm.math(Vm.COS, x, 0); }
    public static double tan(double x) { return Vm.math(Vm.TAN, x, 0); }
    public static double asin(double x) { return Vm.math(Vm.ASIN, x, 0); }
    public static double acos(double x) { return Vm.math(Vm.ACOS, x, 0); }
    public static double atan(double x) { return Vm.math(Vm.ATAN, x, 0); }
    public static double sinh(double x) { return Vm.math(Vm.SINH, x, 0); }
    public static double cosh(double x) { return Vm.math(Vm.COSH, x, 0); }
    public static double tanh(double x) { return Vm.math(Vm.TANH, x, 0); }
    public static double exp(double x) { return Vm.math(Vm.EXP, x, 0); }
    public static double expm1(double x) { return Vm.math(Vm.EXPM1, x, 0); }
    public static double log(double x) { return Vm.math(Vm.LOG, x, 0); }
    public static double log10(double x) { return Vm.math(Vm.LOG10, x, 0); }
    public static double log1p(double x) { return Vm.math(Vm.LOG1P, x, 0); }
    public static double floor(double x) { return Vm.math(Vm.FLOOR, x, 0); }
    public static double ceil(double x) { return Vm.math(Vm.CEIL, x, 0); }
    public static double rint(double x) { return Vm.math(Vm.RINT, x, 0); }
    public static double atan2(double y, double x) { return Vm.math(Vm.ATAN2, y, x); }
    public static double hypot(double x, double y) { return Vm.math(Vm.HYPOT, x, y); }
    public static double toRadians(double degrees) { return degrees * (PI / 180); }
    public static double toDegrees(double radians) { return radians * (180 / PI); }

    /** C gives 1 for these, where Java gives NaN. */
    public static double pow(double x, double y) {
        return (x == 1 || x == -1) && y - y != 0 ? Double.NaN : Vm.math(Vm.POW, x, y);
    }

    public static long round(double x) {
        double below = floor(x);
        return (long) (x - below >= 0.5 ? below + 1 : below);
    }

    public static int round(float x) { return (int) (double) round((double) x); }

    public static synchronized double random() {
        if (random == null) random = new Random();
        return random.nextDouble();
    }

    public static int abs(int x) { return x < 0 ? -x : x; }
    public static int min(int a, int b) { return a < b ? a : b; }
    public static int max(int a, int b) { return a > b ? a : b; }
    public static int floorDiv(int a, int b) { return (a ^ b) < 0 && a % b != 0 ? a / b - 1 : a / b; }
    public static int ceilDiv(int a, int b) { return (a ^ b) >= 0 && a % b != 0 ? a / b + 1 : a / b; }
    public static int floorMod(int a, int b) { return a - floorDiv(a, b) * b; }

    public static long abs(long x) { return x < 0 ? -x : x; }
    public static long min(long a, long b) { return a < b ? a : b; }
    public static long max(long a, long b) { return a > b ? a : b; }
    public static long floorDiv(long a, long b) { return (a ^ b) < 0 && a % b != 0 ? a / b - 1 : a / b; }
    public static long ceilDiv(long a, long b) { return (a ^ b) >= 0 && a % b != 0 ? a / b + 1 : a / b; }
    public static long floorMod(long a, long b) { return a - floorDiv(a, b) * b; }
    public static long floorDiv(long a, int b) { return floorDiv(a, (long) b); }
    public static long ceilDiv(long a, int b) { return ceilDiv(a, (long) b); }
    public static int floorMod(long a, int b) { return (int) floorMod(a, (long) b); }

    // Where == cannot tell the two zeros apart, their sum can: it is -0.0 only if both are.
    public static double max(double a, double b) { return a > b || a != a ? a : a == 0 && b == 0 ? a + b : b; }
    public static double min(double a, double b) { return a < b || a != a ? a : a == 0 && b == 0 ? -(-a + -b) : b; }
    public static float max(float a, float b) { return a > b || a != a ? a : a == 0 && b == 0 ? a + b : b; }
    public static float min(float a, float b) { return a < b || a != a ? a : a == 0 && b == 0 ? -(-a + -b) : b; }

    public static double abs(double x) { return x <= 0 ? 0 - x : x; }
    public static double signum(double x) { return x > 0 ? 1 : x < 0 ? -1 : x; }
    public static double copySign(double x, double sign) { return Vm.doubleToBits(sign) < 0 ? -abs(x) : abs(x); }
    public static double nextDown(double x) { return -nextUp(-x); }
    public static double ulp(double x) { return abs(x) == Double.MAX_VALUE ? ulp(nextDown(abs(x))) : gapAbove(abs(x)); }
    private static double gapAbove(double x) { return x - x != 0 ? x : nextUp(x) - x; }

    public static double nextUp(double x) {
        if (x != x || x == Double.POSITIVE_INFINITY) return x;
        return x == 0 ? Double.MIN_VALUE : Vm.bitsToDouble(Vm.doubleToBits(x) + (x > 0 ? 1 : -1));
    }

    public static float abs(float x) { return x <= 0 ? 0 - x : x; }
    public static float signum(float x) { return x > 0 ? 1 : x < 0 ? -1 : x; }
    public static float copySign(float x, float sign) { return Vm.floatToBits(sign) < 0 ? -abs(x) : abs(x); }
    public static float nextDown(float x) { return -nextUp(-x); }
    public static float ulp(float x) { return abs(x) == Float.MAX_VALUE ? ulp(nextDown(abs(x))) : gapAbove(abs(x)); }
    private static float gapAbove(float x) { return x - x != 0 ? x : nextUp(x) - x; }

    public static float nextUp(float x) {
        if (x != x || x == Float.POSITIVE_INFINITY) return x;
        return x == 0 ? Float.MIN_VALUE : Vm.bitsToFloat(Vm.floatToBits(x) + (x > 0 ? 1 : -1));
    }

    public static int clamp(long x, int least, int most) { return (int) clamp(x, (long) least, (long) most); }

    public static long clamp(long x, long least, long most) {
        if (least > most) throw new IllegalArgumentException(least + " > " + most);
        return min(max(x, least), most);
    }

    public static double clamp(double x, double least, double most) {
        if (least != least || most != most) {
            throw new IllegalArgumentException(least != least ? "min is NaN" : "max is NaN");
        }
        if (Double.compare(least, most) > 0) throw new IllegalArgumentException(least + " > " + most);
        return min(max(x, least), most);
    }

    public static int toIntExact(long x) {
        if ((int) x != x) throw new ArithmeticException("integer overflow");
        return (int) x;
    }

    public static int addExact(int a, int b) { return toIntExact((long) a + b); }
    public static int subtractExact(int a, int b) { return toIntExact((long) a - b); }
    public static int multiplyExact(int a, int b) { return toIntExact((long) a * b); }
    public static int incrementExact(int x) { return addExact(x, 1); }
    public static int decrementExact(int x) { return subtractExact(x, 1); }
    public static int negateExact(int x) { return subtractExact(0, x); }

    private static long exact(long result, boolean overflowed) {
        if (overflowed) throw new ArithmeticException("long overflow");
        return result;
    }

    public static long addExact(long a, long b) { return exact(a + b, a + b < a != b < 0); }
    public static long subtractExact(long a, long b) { return exact(a - b, a - b < a != b > 0); }
    public static long multiplyExact(long a, int b) { return multiplyExact(a, (long) b); }
    public static long incrementExact(long x) { return addExact(x, 1); }
    public static long decrementExact(long x) { return subtractExact(x, 1); }
    public static long negateExact(long x) { return subtractExact(0, x); }

    public static long multiplyExact(long a, long b) {
        return exact(a * b, b == -1 ? a == Long.MIN_VALUE : b != 0 && a * b / b != a);
    }
}
