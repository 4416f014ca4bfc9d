// Overriding, overloading, hidden fields and statics, private methods, covariant returns, calls from constructors.
public class Inheritance {
    static class Base {
        static String shared = "shared";
        String name = "base";
        byte small = 1;

        Base() { System.out.println("constructing " + describe()); }
        String describe() { return "Base"; }
        Base self() { return this; }
        private String own() { return "Base.own"; }
        static String kind() { return "Base.kind"; }
        String pick(Object o) { return "Object"; }
        String pick(long v) { return "long"; }
    }

    static class Middle extends Base {
        String name = "middle";
        long size = 1L << 35;

        { System.out.println("initialiser " + size); }
        Middle() { this(2); System.out.println("Middle()"); }
        Middle(int factor) { size *= factor; }
        @Override String describe() { return name + " " + super.name + " " + size + " " + super.describe(); }
        @Override Middle self() { return this; }
        String own() { return "Middle.own"; }
        static String kind() { return "Middle.kind"; }
        String pick(String s) { return "String"; }
    }

    static class Leaf extends Middle {
        int name = 3;

        @Override Leaf self() { small++; return this; }
    }

    public static void main(String[] args) {
        Leaf leaf = new Leaf();
        Middle middle = leaf;
        Base base = leaf;
        System.out.println(leaf.name + " " + middle.name + " " + base.name + " " + base.describe());
        System.out.println(base.self().name + " " + middle.self().name + " " + leaf.small);
        System.out.println(base.own() + " " + middle.own() + " " + base.kind() + " " + Leaf.kind());
        System.out.println(base.pick("s") + " " + leaf.pick("s") + " " + leaf.pick(1) + " " + leaf.pick(1.0));
        Leaf.shared = "changed";
        System.out.println(Base.shared);
    }
}
