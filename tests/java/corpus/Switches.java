// tableswitch and lookupswitch at their limits, fall-through, and switches on strings, enums and boxes.
public class Switches {
    enum Suit { CLUBS, DIAMONDS, HEARTS, SPADES }

    static int dense(int v) {
        int r = 0;
        switch (v) {
            case -2: r += 1;
            case -1: r += 10; break;
            default: r += 100;
            case 1: r += 1000; break;
            case 2: case 3: return 7;
        }
        return r;
    }

    static int sparse(int v) {
        return switch (v) { case 0x80000000 -> 1; case -1000, 3 -> 2; case 0x7FFFFFFF -> 3; default -> 4; };
    }

    static int top(int v) {
        return switch (v) { case 0x7FFFFFFD -> 1; case 0x7FFFFFFE -> 2; case 0x7FFFFFFF -> 3; default -> 0; };
    }

    static int word(String s) {
        return switch (s) { case "Aa" -> 1; case "BB" -> 2; case "" -> 3; case "堆" -> 4; default -> 5; };
    }

    public static void main(String[] args) {
        for (int v : new int[] {Integer.MIN_VALUE, -1000, -3, -2, -1, 0, 1, 2, 3, 4, 0x7FFFFFFD, Integer.MAX_VALUE}) {
            System.out.println(v + " " + dense(v) + " " + sparse(v) + " " + top(v));
        }
        for (String s : new String[] {"Aa", "BB", "C#", "", "堆", null}) {
            try {
                System.out.println(word(s));
            } catch (NullPointerException e) {
                System.out.println("null selector");
            }
        }
        for (Suit s : Suit.values()) {
            System.out.println(switch (s) { case HEARTS, DIAMONDS -> "red"; case CLUBS, SPADES -> "black"; });
        }
        Character boxed = 'b';
        switch (boxed) { case 'a' -> System.out.println("A"); case 'b' -> System.out.println("B"); }
        switch (args.length) { default: System.out.println("only a default"); }
    }
}
