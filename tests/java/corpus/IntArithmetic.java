// int arithmetic at the edges: overflow, MIN_VALUE / -1, shifts by large and negative counts, all comparisons.
public class IntArithmetic {
    static final int[] VALUES = {0, 1, -1, 7, -33, 32, 65537, Integer.MAX_VALUE, Integer.MIN_VALUE};

    static int compare(int a, int b) {
        int bits = 0;
        if (a < b) bits |= 1;
        if (a <= b) bits |= 2;
        if (a > b) bits |= 4;
        if (a >= b) bits |= 8;
        if (a == b) bits |= 16;
        if (a != b) bits |= 32;
        return bits;
    }

    static int sign(int a) {
        return (a < 0 ? 1 : 0) + (a <= 0 ? 2 : 0) + (a > 0 ? 4 : 0) + (a >= 0 ? 8 : 0) + (a == 0 ? 16 : 0);
    }

    public static void main(String[] args) {
        for (int a : VALUES) {
            System.out.println(a + ": " + -a + " " + ~a + " " + sign(a) + " " + a / -1 + " " + a % -1 + " " + a / 8
                + " " + a % 8 + " " + a * 5 + " " + (a << 33) + " " + (a >> -1) + " " + (a >>> 32));
            for (int b : VALUES) {
                System.out.println((a + b) + " " + (a - b) + " " + a * b + " " + (b == 0 ? 0 : a / b) + " "
                    + (b == 0 ? 0 : a % b) + " " + (a & b) + " " + (a | b) + " " + (a ^ b) + " " + (a << b) + " "
                    + (a >> b) + " " + (a >>> b) + " " + compare(a, b));
            }
        }
    }
}
