// Records: generated toString, equals and hashCode over every type, compact constructors and nesting.
public class Records {
    record Empty() { }
    record All(boolean z, byte b, char c, short s, int i, long l, float f, double d, String text) { }
    record Pair<A, B>(A first, B second) { }
    record Real(double d, float f) { }
    record Range(int low, int high) implements Comparable<Range> {
        Range {
            if (low > high) throw new IllegalArgumentException(low + " > " + high);
            high = high > 99 ? 99 : high;
        }
        Range(int only) { this(only, only); }
        public int compareTo(Range other) { return low - other.low; }
        @Override public String toString() { return low + ".." + high; }
    }

    static All make(long l, String text) { return new All(true, (byte) -1, 'x', (short) -2, 3, l, 1.5f, -2.5, text); }

    public static void main(String[] args) {
        Object[] values = {new Empty(), new Empty(), make(1L << 40, "t1"), make(1L << 40, "t" + (args.length + 1)),
            make(0, null), new Pair<>(1, new Pair<>("a", null)), new Real(Double.NaN, 0f), new Real(Double.NaN, 0f),
            new Real(Double.NaN, -0f), new Range(1, 500), new Range(4)};
        for (Object a : values) {
            String row = "";
            for (Object b : values) row += a.equals(b) ? '1' : '0';
            System.out.println(row + " " + a + " " + a.hashCode() + " " + a.equals(null) + " " + (a instanceof Record));
        }
        int[] shared = {1};
        System.out.println(new Pair<>(shared, 1).equals(new Pair<>(shared.clone(), 1)) + " " + make(5, "").l());
        System.out.println(new Range(2).compareTo(new Range(7, 8)));
        try { new Range(2, 1); } catch (IllegalArgumentException e) { System.out.println(e.getMessage()); }
    }
}
