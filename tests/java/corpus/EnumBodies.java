// Enums with fields, bodies and interfaces; values, valueOf, ordering and the declaring class.
public class EnumBodies {
    interface Operation { long apply(long a, long b); }

    enum Op implements Operation {
        PLUS('+') { public long apply(long a, long b) { return a + b; } },
        TIMES('*') {
            public long apply(long a, long b) { return a * b; }
            @Override public String toString() { return "times/" + super.toString(); }
        },
        FIRST('<');

        static { System.out.println("all " + values().length); }
        final char symbol;

        Op(char symbol) { this.symbol = symbol; System.out.println("made " + name()); }
        public long apply(long a, long b) { return a; }
    }

    public static void main(String[] args) {
        System.out.println("before");
        for (Op op : Op.values()) {
            System.out.println(op + " " + op.ordinal() + " " + op.symbol + " " + op.apply(1L << 33, 7) + " "
                + op.compareTo(Op.TIMES) + " " + op.getClass().getName() + " " + op.getDeclaringClass().getName());
        }
        Op.values()[0] = null;
        System.out.println(Op.values()[0] + " " + (Op.valueOf("TIMES") == Op.TIMES));
        System.out.println(Enum.valueOf(Op.class, "FIRST").equals(Op.FIRST));
        try { Op.valueOf("MINUS"); } catch (IllegalArgumentException e) { System.out.println(e.getMessage()); }
    }
}
