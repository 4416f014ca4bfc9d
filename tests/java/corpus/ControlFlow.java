// Labelled break and continue, do-while, short circuits, nested conditionals and variables that swap in loops.
public class ControlFlow {
    static boolean test(String name, boolean v) {
        System.out.print(name);
        return v;
    }

    public static void main(String[] args) {
        outer:
        for (int i = 0; i < 6; i++) {
            int j = 0;
            do {
                if (j > i) continue outer;
                if (i * j == 12) break outer;
                if ((i + j) % 2 == 0) continue;
                System.out.println(i + "," + j);
            } while (++j < 5);
        }
        for (int bits = 0; bits < 8; bits++) {
            boolean a = (bits & 1) != 0, b = (bits & 2) != 0, c = (bits & 4) != 0;
            block: {
                if (test("a", a) && test("b", b) || !test("c", c)) break block;
                System.out.print(test("x", a) | test("y", b) ^ c);
            }
            System.out.println(" " + (a ? b ? 1 : 2 : c ? 3L : 4.5));
        }
        int x = 1, y = 2, z = 3;
        for (int n = 10; n > 0; n -= 3) {
            int t = x; x = y; y = z; z = t;
            System.out.println(x + " " + y + " " + z);
        }
        for (int i = Integer.MAX_VALUE - 2; i > 0; i++) System.out.println(i);
        Object one = args, other = null;
        while (one != other) {
            System.out.println((one == other) + " " + (other == null) + " " + (one != null));
            other = one;
        }
    }
}
