// A failed static initialiser: ExceptionInInitializerError once, NoClassDefFoundError afterwards, errors unwrapped.
public class InitFailure {
    static int zero;

    static class Broken {
        static { System.out.println("Broken starts"); }
        static int value = 1 / zero;

        static void call() { }
    }
    static class Heir extends Broken { static { System.out.println("not reached"); } }
    static class Fatal {
        static { if (zero == 0) throw new AssertionError("fatal"); }
    }
    static class Recovers {
        static int value;
        static {
            try { value = Broken.value; } catch (NoClassDefFoundError e) { value = -1; }
        }
    }

    public static void main(String[] args) {
        for (int step = 0; step < 8; step++) {
            try {
                switch (step) {
                    case 0, 1 -> System.out.println(Broken.value);
                    case 2 -> Broken.call();
                    case 3, 4 -> new Heir();
                    case 5, 6 -> new Fatal();
                    default -> System.out.println(Recovers.value);
                }
            } catch (ExceptionInInitializerError e) {
                System.out.println(step + " " + e + " caused by " + e.getCause());
            } catch (NoClassDefFoundError e) {
                System.out.println(step + " " + e.getClass().getName());
            } catch (Error e) {
                System.out.println(step + " " + e);
            }
        }
    }
}
