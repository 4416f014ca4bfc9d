// Default, static and private interface methods, diamonds, super calls, and a class's method beating a default.
public class InterfaceMethods {
    interface Top {
        default String who() { return "Top" + secret(); }
        private String secret() { return "(" + id() + helper() + ")"; }
        private static String helper() { return "!"; }
        static Top of(int id) { return () -> id; }
        int id();
    }

    interface Left extends Top { default String who() { return "Left>" + Top.super.who(); } }
    interface Right extends Top { default int id() { return 2; } }
    interface Other { default String who() { return "Other"; } }
    interface Again extends Left { String who(); }

    static class Diamond implements Top, Right, Left { }
    static class Both implements Left, Right, Other {
        public String who() { return Left.super.who() + "+" + Other.super.who(); }
    }
    static class Plain { public String who() { return "Plain"; } }
    static class ClassWins extends Plain implements Left, Right { }
    abstract static class Partial implements Again { String twice() { return who() + id(); } }
    static class Whole extends Partial {
        public String who() { return "Whole"; }
        public int id() { return 9; }
    }
    static class Below extends Diamond { public String who() { return "Below>" + super.who(); } }

    public static void main(String[] args) {
        Top[] all = {Top.of(1), new Diamond(), new Both(), new ClassWins(), new Whole(), new Below()};
        for (Top t : all) {
            System.out.println(t.who() + " " + t.id() + " " + (t instanceof Left) + " " + (t instanceof Other) + " "
                + t.equals(all[1]));
        }
        System.out.println(new Whole().twice() + " " + new Diamond().who() + " " + ((Other) all[2]).who());
    }
}
