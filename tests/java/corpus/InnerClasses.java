// Inner, local and anonymous classes: outer instances, captured variables and private access between nestmates.
public class InnerClasses {
    private int count;

    private InnerClasses(int count) { this.count = count; }

    private int bump() { return ++count; }

    class Inner {
        private int count = 100;

        class Deepest {
            int total() { return bump() + count++ + InnerClasses.this.count; }
        }
    }

    static class Detached extends Inner {
        Detached(InnerClasses outer) { outer.super(); }
    }

    abstract static class Eager {
        Eager(int n) { System.out.println(n + " " + text()); }

        abstract String text();
    }

    Object local(long wide, String label) {
        class Local {
            final int depth;

            Local(int depth) { this.depth = depth; }

            public String toString() { return label + wide + bump() + (depth > 0 ? " " + new Local(depth - 1) : ""); }
        }
        return new Local(2);
    }

    public static void main(String[] args) {
        InnerClasses outer = new InnerClasses(5);
        Inner inner = outer.new Inner();
        System.out.println(inner.new Deepest().total() + " " + inner.count + " " + outer.count);
        System.out.println(new Detached(outer).new Deepest().total());
        System.out.println(outer.local(1L << 33, "L").toString());
        double captured = outer.count / 4.0;
        var eager = new Eager(1) {
            int late = 7;

            String text() { return captured + " " + late; }
        };
        System.out.println(eager.text() + " " + eager.late);
    }
}
