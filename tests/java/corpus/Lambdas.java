// Lambdas that capture every type and this, nest and recurse, with marker, serializable and bridged interfaces.
public class Lambdas {
    interface Fn<A, R> { R apply(A a); }
    interface Text { String get(); }
    interface Marker { }
    interface Loose { Object make(); }
    interface Tight { String make(); }
    interface Joined extends Loose, Tight { }
    interface Wide { double mix(long a, float b, double c, byte d); }

    static Fn<Integer, Long> factorial;
    int field = 1;

    static Text capture(boolean z, byte b, char c, short s, int i, long l, float f, double d, String t, int[] a) {
        return () -> z + " " + b + " " + c + " " + s + " " + i + " " + l + " " + f + " " + d + " " + t + " " + a[0]++;
    }

    Text counter(long step) { return () -> "field " + (field += step); }

    static Text constant() { return () -> "constant"; }

    public static void main(String[] args) {
        Text all = capture(true, (byte) -3, 'c', (short) -300, 7, 1L << 40, 1.5f, -2.25, "t", new int[1]);
        Text counter = new Lambdas().counter(4);
        for (int i = 0; i < 3; i++) System.out.println(all.get() + " " + counter.get());
        Fn<Integer, Fn<Long, Fn<String, String>>> curried = a -> b -> c -> c + (a + b);
        System.out.println(curried.apply(1).apply(2L).apply("sum "));
        factorial = n -> n == 0 ? 1 : n * factorial.apply(n - 1);
        System.out.println(factorial.apply(20) + " " + (constant() == constant()));
        Text marked = (Text & Marker) () -> "marked";
        Text serial = (Text & java.io.Serializable) () -> "serial" + args.length;
        for (Text t : new Text[] {marked, serial, constant()}) {
            System.out.println(t.get() + " " + (t instanceof Marker) + " " + (t instanceof java.io.Serializable));
        }
        Joined joined = () -> "joined";
        System.out.println(((Loose) joined).make() + " " + ((Tight) joined).make());
        double scale = args.length + 0.5;
        Wide wide = (a, b, c, d) -> (a + b) * scale - c * d;
        System.out.println(wide.mix(10, 0.5f, 3, (byte) -2));
    }
}
