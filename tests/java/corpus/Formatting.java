// printf, String.format and the overloads of print.
public class Formatting {
    public static void main(String[] args) {
        for (long v : new long[] {0, -42, 1234567, Long.MIN_VALUE}) {
            System.out.printf("[%d] [%8d] [%-8d] [%08d] [%+d] [%,d] [%x]%n", v, v, v, v, v, v, v);
        }
        for (double v : new double[] {0.125, -2.5, 1.005, 999.9996, 1234567.891, -0.0, Double.NaN}) {
            System.out.printf("[%f] [%.2f] [%10.3f] [%-8.0f] [%,.1f] [%.2e]%n", v, v, v, v, v, v);
        }
        System.out.printf("[%s] [%6s] [%-6s] [%.2s] [%S] [%s]%n", 1, "右", "left", "cut", "up", null);
        System.out.printf("%c%c %b %b %X %o %04x 100%%%n", 'a', 66, true, null, -1, 8, (byte) -1);
        System.out.println(String.format("%2$s %1$s", "a", "b") + "%5.1f".formatted(1.25f));
        try {
            System.out.println(String.format("%d", "text"));
        } catch (IllegalArgumentException e) {
            System.out.println("wrong conversion");
        }
        for (double v : new double[] {100, 1e7, 9999999, 0.001, 0.0001, 1.0 / 3, 123456789.125}) {
            System.out.print(v);
            System.out.print(' ');
            System.out.println(v < 1e8 ? (float) v : 0f);
        }
        System.out.println(new char[] {'o', 'k'});
        System.out.println((Object) null);
    }
}
