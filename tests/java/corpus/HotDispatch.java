// A hot call site that sees one class, then late subclasses, a class not yet initialised, and null.
public class HotDispatch {
    interface Step { long next(long v); }
    static class Add implements Step { public long next(long v) { return v + 3; } }
    static class Twist extends Add { public long next(long v) { return super.next(v) * 5; } }
    static class Late implements Step {
        static long salt = 77;
        static { System.out.println("Late is initialised"); }

        public long next(long v) { return v ^ salt; }
    }

    static long virtualCall(Add a, long v) { return a.next(v); }

    static long interfaceCall(Step s, long v) { return s.next(v); }

    public static void main(String[] args) {
        Add add = new Add();
        Step step = add;
        long v = 1;
        int i = 0;
        try {
            for (; i < 7000; i++) {
                v = interfaceCall(step, virtualCall(add, v));
                if (i < 6400 || i % 100 != 0) continue;
                System.out.println(i + " " + v);
                if (i == 6500) add = new Twist();
                if (i == 6600) step = new Late();
                if (i == 6700) step = x -> x >>> 1;
                if (i == 6800) add = null;
            }
        } catch (NullPointerException e) {
            System.out.println("null at " + i + " " + v);
        }
    }
}
