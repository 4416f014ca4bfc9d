// The program's own frames and line numbers, through small inlinable methods, both cold and hot.
public class StackTraces {
    static class Box {
        final int value;

        Box(int v) { value = outer(v); }
    }

    static class Failure extends RuntimeException { }

    static int inner(int v) { return 100 / v; }

    static int middle(int v) { return inner(v) + 1; }

    static int outer(int v) { return middle(v) * 2; }

    static Throwable make() { return new Failure(); }

    static void show(Throwable t) {
        System.out.println(t.getClass().getName());
        for (StackTraceElement e : t.getStackTrace()) {
            if (!e.getClassName().startsWith("StackTraces")) continue;
            System.out.println("  " + e.getClassName() + " " + e.getMethodName() + " " + e.getFileName() + " "
                + e.getLineNumber());
        }
    }

    public static void main(String[] args) {
        try { new Box(0); } catch (ArithmeticException e) { show(e); }
        int sum = 0;
        try {
            for (int i = 6500; ; i--) sum += outer(i);
        } catch (ArithmeticException e) {
            show(e);
            System.out.println(sum + " " + e.getStackTrace()[0]);
        }
        Throwable made = make();
        try { throw made; } catch (Throwable t) { show(t); }
        show(made.fillInStackTrace());
        Runnable lambda = () -> middle(0);
        try { lambda.run(); } catch (ArithmeticException e) { show(e); }
    }
}
