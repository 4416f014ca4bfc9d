// float arithmetic, frem and both comparisons with NaN, infinities, -0.0 and subnormals; rounding at each step.
public class FloatArithmetic {
    static final float[] VALUES = {0f, -0f, 1f, -2.5f, 0.1f, Float.MAX_VALUE, Float.MIN_VALUE, 1f / 0, Float.NaN};

    static int compare(float a, float b) {
        return (a < b ? 1 : 0) | (a <= b ? 2 : 0) | (a > b ? 4 : 0) | (a >= b ? 8 : 0) | (a == b ? 16 : 0)
            | (a != b ? 32 : 0) | (!(a < b) ? 64 : 0) | (!(a >= b) ? 128 : 0);
    }

    static int bits(float value) { return Float.floatToIntBits(value); }

    static float blend(float a, float b, float c, float d) {
        a = a * b + c;
        b = a - d;
        c = b / 2f;
        d = c % 1f;
        return a + b + c + d;
    }

    public static void main(String[] args) {
        for (float a : VALUES) {
            System.out.println(bits(-a) + " " + bits(a + 0f) + " " + bits(a * 0f) + " " + bits(a - a));
            for (float b : VALUES) {
                System.out.println(bits(a + b) + " " + bits(a - b) + " " + bits(a * b) + " " + bits(a / b) + " "
                    + bits(a % b) + " " + compare(a, b));
            }
        }
        float sum = 0;
        for (int i = 0; i < 100; i++) sum += 0.1f;
        float big = 16777216f;
        System.out.println(sum + " " + (big + 1f + 1f - big) + " " + blend(1.1f, 2.2f, 3.3f, 4.4f));
    }
}
