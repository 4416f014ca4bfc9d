// What starts class initialisation and what does not: constants, arrays, inherited statics, interfaces, cycles.
public class InitOrder {
    static int note(String what) {
        System.out.println("  init " + what);
        return what.length();
    }

    interface Bare { int X = note("Bare"); }
    interface WithDefault { int Y = note("WithDefault"); default void m() { } }
    interface Child extends WithDefault { int Z = note("Child"); }
    static class Parent { static int inherited = note("Parent"); }
    static class Kid extends Parent implements Bare, Child {
        static final String CONSTANT = "constant";
        static { note("Kid"); }
    }
    static class Called { static { note("Called"); } static int call(int v) { return v; } }
    static class Written { static long value = note("Written"); }
    static class Made { static { note("Made"); } Made(int v) { } }
    static class Ping { static int a = Pong.b + 1; static int late = 5; }
    static class Pong { static int b = Ping.late + 10; }
    static class Single {
        static final Single INSTANCE = new Single();
        static int first, second = 0;

        Single() { first++; second++; }
    }

    static { note("main class"); }

    public static void main(String[] args) {
        Object array = new Kid[2][2];
        System.out.println(Kid.CONSTANT + " " + Kid.class.getName() + " " + (array instanceof Kid));
        System.out.println(Kid.inherited);
        new Kid();
        new Kid();
        System.out.println(Kid.X + " " + Child.Z);
        Called.call(note("argument of a call"));
        Written.value = note("value to write");
        new Made(note("argument of new"));
        System.out.println(Written.value + " " + Ping.a + " " + Pong.b + " " + Single.first + " " + Single.second);
    }
}
