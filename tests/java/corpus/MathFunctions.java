// Math: rounding, minimum and maximum with NaN and -0.0, exact arithmetic, and the functions to eight places.
public class MathFunctions {
    static long places(double v) { return Math.round(v * 1e8); }

    static int floorSum(int a, int b) {
        a = Math.floorDiv(a, b) * 100 + Math.floorMod(a, b);
        return a;
    }

    static double scaled(int power, double v) {
        v *= Math.pow(2, power);
        return v;
    }

    public static void main(String[] args) {
        for (double v : new double[] {-2.5, -0.5, -0.0, 0.5, 1.5, 2.25, Double.NaN, Double.NEGATIVE_INFINITY}) {
            System.out.println(Math.floor(v) + " " + Math.ceil(v) + " " + Math.rint(v) + " " + Math.round(v) + " "
                + Math.round((float) v) + " " + Math.abs(v) + " " + Math.signum(v) + " " + Math.min(v, 0.0) + " "
                + Math.max(v, 0.0) + " " + Math.max(0f, (float) v) + " " + Math.sqrt(v));
        }
        for (double v = 0.25; v < 4; v += 0.75) {
            System.out.println(places(Math.sin(v)) + " " + places(Math.cos(v)) + " " + places(Math.tan(v)) + " "
                + places(Math.exp(v)) + " " + places(Math.log(v)) + " " + places(Math.log10(v)) + " "
                + places(Math.pow(v, 1.5)) + " " + places(Math.atan2(v, -1)) + " " + places(Math.hypot(v, 2)));
        }
        System.out.println(floorSum(-7, 2) + " " + floorSum(7, -2) + " " + Math.floorMod(-1L << 40, 7L));
        System.out.println(Math.abs(Integer.MIN_VALUE) + " " + Math.abs(-5L) + " " + Math.min(1L << 32, 1));
        System.out.println(scaled(10, 1.5) + " " + Math.round(0.49999999999999994) + " " + Math.pow(1, Double.NaN));
        try { Math.addExact(Integer.MAX_VALUE, 1); } catch (ArithmeticException e) { System.out.println(e); }
        try { Math.multiplyExact(1L << 32, 1L << 31); } catch (ArithmeticException e) { System.out.println(e); }
        try { Math.toIntExact(1L << 31); } catch (ArithmeticException e) { System.out.println(e); }
    }
}
