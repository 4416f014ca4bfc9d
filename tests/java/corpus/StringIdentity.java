// Literals, constants and intern: which strings are the same object, before and after a collection.
public class StringIdentity {
    static class Other {
        static String literal() { return "stillpoint"; }

        static String late() { return "late-literal-7"; }
    }

    public static void main(String[] args) {
        final String constant = "still";
        String variable = "still", literal = "stillpoint";
        String built = variable + "point";
        System.out.println((literal == constant + "point") + " " + (literal == built) + " " + literal.equals(built));
        System.out.println((literal == built.intern()) + " " + (literal == Other.literal()));
        System.out.println((new String(literal) == literal) + " " + (literal.toString() == literal));
        String first = new StringBuilder("计算机").append("软件").toString();
        System.out.println(first.intern() == first);
        String early = "late-literal-" + (args.length + 7);
        System.out.println((early.intern() == early) + " " + (early == Other.late()));
        String[] kept = new String[60];
        for (int i = 0; i < kept.length; i++) kept[i] = ("key#" + i).intern();
        System.gc();
        int same = 0;
        for (int i = 0; i < kept.length; i++) if (("key#" + i).intern() == kept[i]) same++;
        System.out.println(same + " " + (literal == Other.literal()) + " " + (new String(first).intern() == first));
    }
}
