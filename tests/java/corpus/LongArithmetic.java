// long arithmetic at the edges: overflow, MIN_VALUE / -1, shifts, and comparisons that differ only in one half.
public class LongArithmetic {
    static final long[] VALUES = {0, 1, -1, 1L << 32, 0xFFFFFFFFL, -1234567890123L, Long.MAX_VALUE, Long.MIN_VALUE};

    static String divide(long a, long b) {
        try {
            return a / b + "r" + a % b;
        } catch (ArithmeticException e) {
            return e.getMessage();
        }
    }

    static int compare(long a, long b) {
        return (a < b ? 1 : 0) | (a <= b ? 2 : 0) | (a > b ? 4 : 0) | (a >= b ? 8 : 0) | (a == b ? 16 : 0);
    }

    public static void main(String[] args) {
        for (long a : VALUES) {
            System.out.println(a + ": " + -a + " " + ~a + " " + a / -1L + " " + a % 16 + " " + (a + 1L));
            for (long b : VALUES) {
                System.out.println((a + b) + " " + (a - b) + " " + a * b + " " + divide(a, b) + " " + (a & b) + " "
                    + (a | b) + " " + (a ^ b) + " " + compare(a, b));
            }
        }
        long bits = 0x8123456789ABCDEFL;
        for (int count : new int[] {0, 1, 31, 32, 63, 64, 65, -1, -64, 1000}) {
            System.out.println((bits << count) + " " + (bits >> count) + " " + (bits >>> count) + " "
                + (1 << (long) count));
        }
    }
}
