// Varargs and their overloads, Object.clone, and assertions being off.
public class VarargsAndClone {
    static class Sheep implements Cloneable {
        byte age = 3;
        long id = 1L << 45;
        int[] wool = {1};

        @Override public Sheep clone() throws CloneNotSupportedException { return (Sheep) super.clone(); }
    }
    static class Lamb extends Sheep { double weight = 2.5; String name = "lamb" + age; }
    static class Unique { Object copy() throws CloneNotSupportedException { return clone(); } }

    static String pick(int a, int b) { return "two"; }
    static String pick(long... values) { return "longs " + values.length; }
    static int count(Object... values) { return values == null ? -1 : values.length; }

    public static void main(String[] args) throws CloneNotSupportedException {
        System.out.println(pick() + ", " + pick(1) + ", " + pick(1, 2) + ", " + pick(1, 2L, 'c'));
        System.out.println(count() + " " + count((Object[]) null) + " " + count((Object) null) + " "
            + count(new int[4]) + " " + count((Object[]) new String[4]) + " " + count(1, 2.0, "s"));
        Lamb lamb = new Lamb();
        Lamb twin = (Lamb) lamb.clone();
        twin.age++;
        twin.wool[0]++;
        System.out.println(lamb.age + " " + twin.age + " " + twin.id + " " + lamb.wool[0] + " " + twin.weight + " "
            + (twin.name == lamb.name) + " " + twin.equals(lamb));
        try { new Unique().copy(); } catch (CloneNotSupportedException e) { System.out.println(e); }
        boolean enabled = false;
        assert enabled = true;
        assert lamb == twin : "never checked";
        System.out.println("assertions " + enabled);
    }
}
