// Switch expressions with try inside, so that operands and half-built objects are spilled around the handler.
public class SwitchWithTry {
    static class Pair {
        final int left;
        final int right;

        Pair(int left, int right) { this.left = left; this.right = right; }
    }

    static String join(float a, Object b, int c) { return a + "/" + b + "/" + c; }

    public static void main(String[] args) {
        for (int i = 0; i < 4; i++) {
            System.out.println(join(i * 1.5f, "s" + i, 100 + switch (i) {
                case 0, 1 -> {
                    try {
                        yield 10 / i;
                    } catch (ArithmeticException e) {
                        yield -1;
                    } finally {
                        System.out.println("finally " + i);
                    }
                }
                default -> {
                    synchronized (args) { yield i * i; }
                }
            }));
            Pair p = new Pair((1 << 30) + i, switch (i & 1) {
                case 0 -> {
                    try { yield args[i].length(); } catch (RuntimeException e) { yield ("bad" + i).length(); }
                }
                default -> i;
            });
            System.out.println(p.left + " " + p.right);
        }
    }
}
