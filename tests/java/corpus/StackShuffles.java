// The dup and pop forms: assignments and increments used as values, and the order of evaluation.
public class StackShuffles {
    int i; long l; double d; String text = "t"; Integer boxed = 5;
    static long counter;

    static long next() { return ++counter; }

    static int trace(int v) {
        System.out.print("<" + v + ">");
        return v;
    }

    public static void main(String[] args) {
        StackShuffles s = new StackShuffles();
        int[] ints = {1, 2, 3, 4};
        long[] longs = {1L << 40, 2};
        double[] doubles = {0.5, 1.5};
        String[] texts = {"a", "b"};
        for (int round = 0; round < 4; round++) {
            next();
            int a = s.i = ints[round] = s.i++ + ints[3 - round]-- + round;
            long b = s.l = longs[round & 1] = s.l-- + longs[0]++ + counter++;
            double c = doubles[1] *= s.d += doubles[0]++;
            String t = texts[round & 1] += s.text += round;
            System.out.println(a + " " + b + " " + c + " " + t + " " + s.boxed++ + " " + ++s.boxed);
        }
        int x = 1;
        x = x++ + x++ * --x;
        ints[x & 3] = x = 2;
        x += (x = 10) + x;
        long y = 3;
        y = y++ - (y = 20) + y--;
        System.out.println(x + " " + y + " " + (x + (x > 0 ? x++ : x--) + x));
        ints[trace(0)] += trace(1) - trace(2) * trace(3);
        for (int v : ints) System.out.println(v);
    }
}
