// More live variables than registers and more arguments than argument registers, kept across calls and allocation.
public class ManyVariables {
    static String spread(int a, long b, float c, double d, String e, byte f, char g, short h, boolean i, long j,
            double k, int[] l, int m, float n, String o, long p) {
        return a + " " + b + " " + c + " " + d + " " + e + " " + f + " " + g + " " + h + " " + i + " " + j + " " + k
            + " " + l[0] + " " + m + " " + n + " " + o + " " + p;
    }

    long rotate(int depth, long a, int b, long c, int d, long e, int f, long g, int h, long i, int j) {
        if (depth == 0) return a + 2 * b + 3 * c + 4 * d + 5 * e + 6 * f + 7 * g + 8 * h + 9 * i + 10 * j;
        return a ^ rotate(depth - 1, c, d, e, f, g, h, i, j, a + depth, b);
    }

    public static void main(String[] args) {
        int a = 1, b = 2, c = 3, d = 4, e = 5;
        long f = 6, g = 7, h = 8, i = 9;
        double j = 0.5, k = 1.5, l = 2.5;
        float m = 0.25f, n = 4;
        String o = "o", p = "p";
        int[] q = {1}, r = {2};
        for (int round = 0; round < 12; round++) {
            a += b * c; b ^= d + e; c -= a; d = d * 31 + r[0]; e += q[0];
            f = f * 1000003 + a; g ^= f >>> 7; h += g - i; i = i * 3 + b;
            j += k; k = l - j; l += 0.25; m += n; n = -n + 1;
            String t = o; o = p + round; p = t;
            r = q; q = new int[] {a ^ e};
            System.out.println(spread(a, f, m, j, o, (byte) b, (char) ('a' + round), (short) c, d > 0, g, k, r, e, n,
                p, new ManyVariables().rotate(round, f, a, g, b, h, c, i, d, f, e)));
        }
    }
}
