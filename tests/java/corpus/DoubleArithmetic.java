// double arithmetic, drem and both comparisons with NaN, infinities, -0.0 and subnormals; no fused multiply-add.
public class DoubleArithmetic {
    static final double[] VALUES = {0.0, -0.0, 1, -5.5, 0.1, Double.MAX_VALUE, Double.MIN_VALUE, -1.0 / 0, Double.NaN};

    static int compare(double a, double b) {
        return (a < b ? 1 : 0) | (a <= b ? 2 : 0) | (a > b ? 4 : 0) | (a >= b ? 8 : 0) | (a == b ? 16 : 0)
            | (a != b ? 32 : 0) | (!(a > b) ? 64 : 0) | (!(a <= b) ? 128 : 0);
    }

    static long bits(double value) { return Double.doubleToLongBits(value); }

    static double multiplyAdd(double a, double b, double c) {
        a = a * b;
        b = a + c;
        return b;
    }

    public static void main(String[] args) {
        for (double a : VALUES) {
            System.out.println(-a + " " + (a + 0.0) + " " + (0.0 - a) + " " + a * 0.0 + " " + (a == a));
            for (double b : VALUES) {
                System.out.println(bits(a + b) + " " + bits(a - b) + " " + bits(a * b) + " " + bits(a / b) + " "
                    + bits(a % b) + " " + compare(a, b));
            }
        }
        System.out.println(multiplyAdd(0.1, 10, -1) + " " + multiplyAdd(0.1, 1, 0.2));
    }
}
