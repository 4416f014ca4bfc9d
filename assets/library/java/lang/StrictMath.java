package java.lang;

/** The same as Math, so the last digit of a transcendental function may differ from HotSpot's. */
public final class StrictMath {
    private StrictMath() {}

    public static final double E = Math.E, PI = Math.PI;

    public static double sqrt(double x) { return Math.sqrt(x); }
    public static double cbrt(double x) { return Math.cbrt(x); }
    public static double sin(double x) { return Math.sin(x); }
    public static double cos(double x) { return Math.cos(x); }
    public static double tan(double x) { return Math.tan(x); }
    public static double asin(double x) { return Math.asin(x); }
    public static double acos(double x) { return Math.acos(x); }
    public static double atan(double x) { return Math.atan(x); }
    public static double sinh(double x) { return Math.sinh(x); }
    public static double cosh(double x) { return Math.cosh(x); }
    public static double tanh(double x) { return Math.tanh(x); }
    public static double exp(double x) { return Math.exp(x); }
    public static double expm1(double x) { return Math.expm1(x); }
    public static double log(double x) { return Math.log(x); }
    public static double log10(double x) { return Math.log10(x); }
    public static double log1p(double x) { return Math.log1p(x); }
    public static double floor(double x) { return Math.floor(x); }
    public static double ceil(double x) { return Math.ceil(x); }
    public static double rint(double x) { return Math.rint(x); }
    public static double atan2(double y, double x) { return Math.atan2(y, x); }
    public static double hypot(double x, double y) { return Math.hypot(x, y); }
    public static double toRadians(double degrees) { return Math.toRadians(degrees); }
    public static double toDegrees(double radians) { return Math.toDegrees(radians); }
    public static double pow(double x, double y) { return Math.pow(x, y); }
    public static long round(double x) { return Math.round(x); }
    public static int round(float x) { return Math.round(x); }
    public static double random() { return Math.random(); }
    public static int abs(int x) { return Math.abs(x); }
    public static int min(int a, int b) { return Math.min(a, b); }
    public static int max(int a, int b) { return Math.max(a, b); }
    public static int floorDiv(int a, int b) { return Math.floorDiv(a, b); }
    public static int floorMod(int a, int b) { return Math.floorMod(a, b); }
    public static long abs(long x) { return Math.abs(x); }
    public static long min(long a, long b) { return Math.min(a, b); }
    public static long max(long a, long b) { return Math.max(a, b); }
    public static long floorDiv(long a, long b) { return Math.floorDiv(a, b); }
    public static long floorMod(long a, long b) { return Math.floorMod(a, b); }
    public static long floorDiv(long a, int b) { return Math.floorDiv(a, b); }
    public static int floorMod(long a, int b) { return Math.floorMod(a, b); }
    public static double max(double a, double b) { return Math.max(a, b); }
    public static double min(double a, double b) { return Math.min(a, b); }
    public static float max(float a, float b) { return Math.max(a, b); }
    public static float min(float a, float b) { return Math.min(a, b); }
    public static double abs(double x) { return Math.abs(x); }
    public static double signum(double x) { return Math.signum(x); }
    public static float abs(float x) { return Math.abs(x); }
    public static float signum(float x) { return Math.signum(x); }
}
